package discordtest

import (
	"slices"
	"strings"
	"testing"

	"parlor/commands"
)

func TestCheckReplyNamesWhatDiscordWouldRefuse(t *testing.T) {
	card := func(row commands.Row) commands.Reply {
		return commands.Reply{Mode: commands.Update, Message: commands.Card("Title", "", 0, nil, row)}
	}
	button, long := commands.Button("Play", "play"), strings.Repeat("é", 101)
	modal := commands.Modal{ID: "guess", Title: "Guess", Label: "Word"}
	for _, reply := range []commands.Reply{card(commands.Row{button}), {Mode: commands.ShowModal, Modal: modal}, {Mode: commands.ShowSuggestions}} {
		if err := CheckReply(reply); err != nil {
			t.Errorf("refused %+v: %v", reply, err)
		}
	}
	modal.Label = long
	for want, reply := range map[string]commands.Reply{
		"an empty message":                   commands.Say(""),
		"6 controls in a row":                card(slices.Repeat(commands.Row{button}, 6)),
		"101 characters in a custom_id":      card(commands.Row{commands.Button("Play", long)}),
		"an input's label":                   {Mode: commands.ShowModal, Modal: modal},
		"a text display":                     {Mode: commands.ShowModal, Modal: commands.Modal{Text: strings.Repeat("é", 4001)}},
		"6 characters in an input's value":   {Mode: commands.ShowModal, Modal: commands.Modal{Value: "cranes", MaxLength: 5}},
		"101 characters in an input's label": {Mode: commands.ShowModal, Modal: commands.Modal{OptionalLabel: long}},
		"a choice's name":                    {Mode: commands.ShowSuggestions, Suggestions: []commands.Suggestion{{Name: long}}},
	} {
		if err := CheckReply(reply); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
