package view

import (
	"parlor/commands"
	"parlor/commands/text"
)

var (
	previousLabel = text.New("view.previous_label", "Previous")
	nextLabel     = text.New("view.next_label", "Next")
)

// Pager returns the Previous and Next buttons, or no row if there is only one page.
func Pager(v View, previousID, nextID string, hasPrevious, hasNext bool) []commands.Row {
	if !hasPrevious && !hasNext {
		return nil
	}
	return []commands.Row{{
		commands.Button(v.Say(previousLabel), previousID).DisabledIf(!hasPrevious),
		commands.Button(v.Say(nextLabel), nextID).DisabledIf(!hasNext),
	}}
}
