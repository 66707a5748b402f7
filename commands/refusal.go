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
	ErrOutdated = Refuse(text.New(
		"That no longer works. Start again from /help.",
		"Això ja no funciona. Torna a començar des de /help."))

	// ErrAnswered means that another process took the same request, so this one must stay silent.
	ErrAnswered = errors.New("answered by another process")

	errTooFast = Refuse(text.New(
		"That is a lot at once. Wait a moment and try again.",
		"Vas massa de pressa. Espera un moment i torna-ho a provar."))
)

var (
	apology = text.New(
		"Sorry, something went wrong on my side. Please try again.",
		"Ho sento, alguna cosa ha fallat. Torna-ho a provar.")
	storageApology = text.New(
		"Sorry, I can't use my database right now, so that may not have been saved. Your games are safe: try again in a moment.",
		"Ho sento, ara no puc fer servir la base de dades i potser això no s'ha desat. No perdràs cap partida: torna-ho a provar d'aquí a un moment.")
)
