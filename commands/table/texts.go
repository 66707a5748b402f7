package table

import (
	"parlor/commands"
	"parlor/commands/text"
	"parlor/engines/domain"
)

var (
	// ErrGone refuses a game that is not stored, or is not this server's.
	ErrGone = commands.Refuse(text.New(
		"That game is no longer here. /help starts a new one.",
		"Aquesta partida ja no hi és. Amb /help en pots començar una altra."))
	// ErrDamaged refuses a game whose stored state cannot be read.
	ErrDamaged = commands.Refuse(text.New(
		"Sorry, that game was damaged and can't be shown. /help starts a new one.",
		"Ho sento, aquesta partida s'ha malmès i no es pot mostrar. Amb /help en pots començar una altra."))
	// ErrNotPlaying refuses a spectator.
	ErrNotPlaying = commands.Refuse(text.New(
		"This isn't your game. /help starts one of your own.",
		"Aquesta partida no és teva. Amb /help en pots començar una."))

	errOver = commands.Refuse(text.New(
		"That game is already over.",
		"Aquesta partida ja s'ha acabat."))
	errMovedOn = commands.Refuse(text.New(
		"The game has moved on since that button. Have another look.",
		"La partida ha avançat des d'aquest botó. Torna a mirar el tauler."))
	errBusy = commands.Refuse(text.New(
		"That game is busy, so nothing was played. Try again.",
		"La partida està ocupada i no s'ha fet cap jugada. Torna-ho a provar."))
	errTooManyGames = commands.Refuse(text.New(
		"A player can have %d games open at once. Finish or give up one first.",
		"Cada jugador pot tenir %d partides obertes alhora. Abans cal acabar-ne o abandonar-ne una."), domain.MaxOpenGames)
	errStarterOnly = commands.Refuse(text.New(
		"Only the player who started this game can give it up.",
		"Només qui ha començat la partida la pot abandonar."))
)

var (
	computerName = text.New("Computer", "Ordinador")
	nobodyName   = text.New("Deleted player", "Jugador esborrat")
	underWay     = text.New(
		"This game was already under way here. Another can start once it has ended.",
		"Aquí ja hi havia aquesta partida en marxa. Quan s'acabi se'n podrà començar una altra.")
	reminder    = text.New("⏰ %s, it's your move.", "⏰ %s, toca jugar.")
	giveUpLabel = text.New("Give up", "Abandona")
	againLabel  = text.New("Play again", "Torna a jugar")

	// PlayLabel is on a button that starts a game.
	PlayLabel = text.New("Play", "Juga")
	// GuessLabel is on the button that asks for a guess.
	GuessLabel = text.New("Guess", "Prova")
	// Tries counts guesses.
	Tries = text.NewPlural(text.New("try", "intent"), text.New("tries", "intents"))
)

var modeNames = map[string]text.Text{
	"daily":    text.New("Daily", "Del dia"),
	"practice": text.New("Practice", "Pràctica"),
	"channel":  text.New("Channel", "Del canal"),
}

// ModeName is what a variant's mode is called.
func ModeName(mode string) text.Text { return modeNames[mode] }
