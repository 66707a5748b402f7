package discordtest

import (
	"encoding/json"
	"errors"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
)

// CheckReply returns all that Discord would refuse in a reply, for tests that run no Discord.
// It takes the application to have no emojis of its own.
func CheckReply(reply commands.Reply) error {
	switch reply.Mode {
	case commands.Deferred:
		return nil
	case commands.ShowModal:
		return checkModal(modalOf(reply.Modal))
	case commands.ShowSuggestions:
		choices := []Choice{}
		for _, suggestion := range reply.Suggestions {
			choices = append(choices, Choice(suggestion))
		}
		return checkChoices(choices)
	default:
		m, err := messageOf(reply.Message)
		return errors.Join(err, new(Discord).checkMessage(m))
	}
}

func modalOf(from commands.Modal) Modal {
	m := Modal{ID: from.ID, Title: from.Title}
	addInput := func(label string, input Input) {
		input.Type, input.Style, input.MaxLength = discordgo.TextInputComponent, discordgo.TextInputShort, from.MaxLength
		m.Components = append(m.Components, ModalComponent{Type: labelComponent, Label: label, Input: input})
	}
	if from.Text != "" {
		m.Components = append(m.Components, ModalComponent{Type: textDisplayComponent, Content: from.Text})
	}
	addInput(from.Label, Input{ID: "input", Placeholder: from.Placeholder, Value: from.Value})
	if from.OptionalLabel != "" {
		addInput(from.OptionalLabel, Input{ID: "optional"})
	}
	return m
}

func messageOf(from commands.Message) (Message, error) {
	m := Message{Content: from.Content}
	if from.Embed != nil {
		m.Embeds = append(m.Embeds, *from.Embed)
	}
	if from.File != nil {
		m.Files = append(m.Files, File(*from.File))
	}
	for _, controls := range from.Rows {
		if len(controls) == 0 {
			continue // the bot sends no empty row
		}
		row := Row{Type: int(discordgo.ActionsRowComponent)}
		if err := json.Unmarshal(mustJSON(controls), &row.Controls); err != nil {
			return m, err
		}
		m.Rows = append(m.Rows, row)
	}
	return m, nil
}
