package discord

import (
	"cmp"

	"github.com/bwmarrin/discordgo"
	"github.com/tidwall/gjson"

	"parlor/commands"
)

// discordgo v0.28.1 is older than these components.
const (
	textDisplayComponent discordgo.ComponentType = 10
	labelComponent       discordgo.ComponentType = 18
)

// The custom_ids of a modal's inputs.
const (
	requiredInputID = "input"
	optionalInputID = "optional"
)

type modalBody struct {
	ID    string `json:"custom_id"`
	Title string `json:"title"`
	// Components are textDisplayBody and labelBody values.
	Components []any `json:"components"`
}

type textDisplayBody struct {
	Type    discordgo.ComponentType `json:"type"`
	Content string                  `json:"content"`
}

type labelBody struct {
	Type  discordgo.ComponentType `json:"type"`
	Label string                  `json:"label"`
	Input inputBody               `json:"component"`
}

// inputBody stands in for discordgo.TextInput, which always writes a label. Inside a Label it must have none.
type inputBody struct {
	Type        discordgo.ComponentType  `json:"type"`
	ID          string                   `json:"custom_id"`
	Style       discordgo.TextInputStyle `json:"style"`
	Required    bool                     `json:"required"`
	Placeholder string                   `json:"placeholder,omitempty"`
	Value       string                   `json:"value,omitempty"`
	MaxLength   int                      `json:"max_length,omitempty"`
}

func newModalBody(m commands.Modal) modalBody {
	body := modalBody{ID: m.ID, Title: m.Title}
	addInput := func(label string, input inputBody) {
		input.Type, input.Style, input.MaxLength = discordgo.TextInputComponent, discordgo.TextInputShort, m.MaxLength
		body.Components = append(body.Components, labelBody{labelComponent, label, input})
	}
	if m.Text != "" {
		body.Components = append(body.Components, textDisplayBody{textDisplayComponent, m.Text})
	}
	addInput(m.Label, inputBody{ID: requiredInputID, Required: true, Placeholder: m.Placeholder, Value: m.Value})
	if m.OptionalLabel != "" {
		addInput(m.OptionalLabel, inputBody{ID: optionalInputID})
	}
	return body
}

// readInputs reads what was typed into a modal.
func readInputs(data gjson.Result) (required, optional string) {
	for _, holder := range data.Get("components").ForEach {
		input := holder.Get("component")
		if !input.Exists() {
			// A modal that release 0.1.0 opened has its input in a row.
			input = holder.Get("components.0")
		}
		if value := textIn(input.Get("value")); input.Get("custom_id").Str == optionalInputID {
			optional = value
		} else {
			required = cmp.Or(required, value)
		}
	}
	return required, optional
}
