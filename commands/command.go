package commands

import (
	"context"

	"parlor/commands/text"
)

// Handler answers a request with its Reply method, or returns why not.
type Handler func(context.Context, *Request) error

// Command is a slash command with the controls that its messages carry.
type Command struct {
	Name        string
	Description text.Text
	Options     []*OptionSpec
	// ForManagers hides the command from others, and refuses them it and its controls.
	ForManagers bool

	// Run is nil for controls that belong to no slash command.
	Run Handler
	// Autocomplete suggests values for the command's SuggestedOption.
	Autocomplete func(*Request) []Suggestion
	// Actions answer controls and modals, by the action in their ID.
	Actions map[string]Handler
}

// Page is a command's first page, and the id of a button that opens it in private.
type Page struct{ Command, ID string }
