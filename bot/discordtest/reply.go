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
	d := new(Discord)
	switch reply.Mode {
	case commands.ShowModal:
		return d.checkModal(modalOf(reply.Modal))
	case commands.ShowSuggestions:
		choices := []Choice{}
		for _, suggestion := range reply.Suggestions {
			choices = append(choices, Choice(suggestion))
		}
		return checkChoices(choices)
	default:
		m, err := messageOf(reply.Message)
		return errors.Join(err, d.checkMessage(m))
	}
}

func modalOf(m commands.Modal) Modal {
	input := Control{
		Type: discordgo.TextInputComponent, Style: int(discordgo.TextInputShort), ID: "input",
		Label: m.Label, Placeholder: m.Placeholder, MaxLength: m.MaxLength,
	}
	return Modal{ID: m.ID, Title: m.Title, Rows: []Row{{int(discordgo.ActionsRowComponent), []Control{input}}}}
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
