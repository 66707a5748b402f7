package commands

import (
	"errors"

	"parlor/commands/text"
)

// Refusal is an error that is meant for the player, who reads it in private.
// Any other error is meant for the log, and the player gets an apology.
type Refusal interface {
	error
	In(text.Language) string
}

type refusalError struct {
	reason text.Text
	args   []any
}

// Refuse returns a Refusal.
func Refuse(reason text.Text, args ...any) error { return &refusalError{reason, args} }

func (r *refusalError) In(language text.Language) string { return r.reason.In(language, r.args...) }
func (r *refusalError) Error() string                    { return r.In(text.English) }

var (
	// ErrOutdated refuses a control or command that this release did not make.
	ErrOutdated = Refuse(text.New("general.outdated", "That no longer works. Start again from /help."))

	// ErrAnswered means that another process took the same request, so this one must stay silent.
	ErrAnswered = errors.New("answered by another process")

	errTooFast = Refuse(text.New("general.too_fast", "That is a lot at once. Wait a moment and try again."))
)

var (
	apology        = text.New("general.apology", "Sorry, something went wrong on my side. Please try again.")
	storageApology = text.New("general.storage_apology",
		"Sorry, I can't use my database right now, so that may not have been saved. Your games are safe: try again in a moment.")
)
