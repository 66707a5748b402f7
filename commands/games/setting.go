package games

import (
	"parlor/commands"
	"parlor/commands/view"
)

// Setting is one of a player's own choices. It is stored under its option's name.
type Setting struct {
	Option *commands.OptionSpec
	// Parse, if set, turns a typed value into the one to store, or refuses it.
	Parse func(typed string) (string, error)
	// Show returns the setting's part of the viewer's settings page.
	Show func(view.View) Shown
}

// Shown is a setting as its page shows it.
type Shown struct {
	Line string
	// Hint says how to change a setting that has no buttons.
	Hint    string
	Buttons []Alternative
}

// Alternative is a value that a button changes a setting to.
type Alternative struct{ Label, Value string }
