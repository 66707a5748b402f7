package discordtest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// discordgo v0.28.1 is older than these components.
const (
	textDisplayComponent discordgo.ComponentType = 10
	labelComponent       discordgo.ComponentType = 18
)

// Modal is an open modal.
type Modal struct {
	ID, Title  string
	Components []ModalComponent
	// source is the message whose button opened it, if any did.
	source Message
}

// ModalComponent is a Text Display, which has Content, or a Label around an Input.
type ModalComponent struct {
	Type           discordgo.ComponentType
	Content, Label string
	Input          Input `json:"component"`
}

// Input is a text input.
type Input struct {
	Type               discordgo.ComponentType
	ID                 string `json:"custom_id"`
	Style              discordgo.TextInputStyle
	Placeholder, Value string
	MaxLength          int `json:"max_length"`
	// Required is true if it is left out.
	Required *bool
	// OwnLabel belongs to the deprecated form, in which a row holds the input.
	OwnLabel json.RawMessage `json:"label"`
}

// Text returns the Text Displays, a line each.
func (m Modal) Text() string {
	var texts []string
	for _, c := range m.Components {
		if c.Type == textDisplayComponent {
			texts = append(texts, c.Content)
		}
	}
	return strings.Join(texts, "\n")
}

// Labels returns the components that hold an input.
func (m Modal) Labels() (labels []ModalComponent) {
	for _, c := range m.Components {
		if c.Type == labelComponent {
			labels = append(labels, c)
		}
	}
	return labels
}

// Submit types the texts into a modal's inputs, in order, and sends it. Inputs beyond them are sent
// as they stand. No text is checked against its input, so bad input can be sent.
func (p Player) Submit(modal Modal, texts ...string) Answer {
	if inputs := len(modal.Labels()); inputs == 0 || len(texts) > inputs {
		return Answer{Err: fmt.Errorf("no modal is open to take %q", texts)}
	}
	var components []object
	for i, c := range modal.Components {
		component := object{"type": c.Type, "id": i + 1}
		if c.Type == labelComponent {
			value := c.Input.Value
			if len(texts) > 0 {
				value, texts = texts[0], texts[1:]
			}
			component["component"] = object{"type": c.Input.Type, "id": len(modal.Components) + i + 1, "custom_id": c.Input.ID, "value": value}
		}
		components = append(components, component)
	}
	return p.act(discordgo.InteractionModalSubmit, modal.source, object{"custom_id": modal.ID, "components": components})
}

// checkModal also refuses the deprecated rows, which Discord takes but Parlor must not send.
func checkModal(m Modal) error {
	problems := []error{
		within("a modal's title", m.Title, 1, 45), within("a modal's custom_id", m.ID, 1, 100),
		counted("components in a modal", len(m.Components), 1, 5),
	}
	seen := map[string]bool{}
	for _, c := range m.Components {
		switch c.Type {
		case textDisplayComponent:
			problems = append(problems, within("a text display", c.Content, 1, 4000))
		case labelComponent:
			problems = append(problems, within("an input's label", c.Label, 1, 45), checkInput(c.Input),
				forbid(seen[c.Input.ID], "the custom_id %q twice", c.Input.ID))
			seen[c.Input.ID] = true
		default:
			problems = append(problems, fmt.Errorf("a component of type %d in a modal", c.Type))
		}
	}
	return errors.Join(problems...)
}

func checkInput(in Input) error {
	const longest = 4000
	return errors.Join(
		forbid(in.Type != discordgo.TextInputComponent, "a label around a component of type %d", in.Type),
		forbid(in.OwnLabel != nil, "an input with a label of its own"),
		forbid(in.Style != discordgo.TextInputShort && in.Style != discordgo.TextInputParagraph, "an input of style %d", in.Style),
		within("a custom_id", in.ID, 1, 100),
		within("an input's placeholder", in.Placeholder, 0, 100),
		counted("as an input's max_length", in.MaxLength, 0, longest),
		within("an input's value", in.Value, 0, cmp.Or(in.MaxLength, longest)),
	)
}
