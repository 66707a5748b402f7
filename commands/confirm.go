package commands

import "parlor/commands/text"

var (
	cancelLabel  = text.New("general.cancel_label", "Cancel")
	moreToDelete = text.New("general.more_to_delete",
		"There were many games, so the oldest will take a moment longer to go.")
)

// Confirm asks before something that cannot be undone. The red button has confirmID.
func Confirm(r *Request, question, label, confirmID, cancelID string) Reply {
	return Privately(r, Message{Content: question, Rows: []Row{{
		Button(label, confirmID).Red(),
		Button(cancelLabel.In(r.OwnLanguage()), cancelID),
	}}})
}

// Deleted reports a deletion, and says so if part of it goes on in the background.
func Deleted(r *Request, report string, unfinished bool) Reply {
	if unfinished {
		report += " " + moreToDelete.In(r.OwnLanguage())
	}
	return Privately(r, Message{Content: report})
}
