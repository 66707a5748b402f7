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
	// Buttons are the setting's other values. Several become a menu.
	Buttons []Alternative
	// Question is for a setting whose value is typed.
	Question Question
}

// Alternative is a value that a setting can be changed to.
type Alternative struct{ Label, Value string }

// Question labels the button that opens a setting's modal, and that modal's input.
type Question struct{ Button, Label, Placeholder string }
