package table

import (
	"parlor/commands"
	"parlor/commands/text"
	"parlor/engines/domain"
)

var (
	// ErrGone refuses a game that is not stored, or is not this server's.
	ErrGone = commands.Refuse(text.New("table.gone", "That game is no longer here. /help starts a new one."))
	// ErrDamaged refuses a game whose stored state cannot be read.
	ErrDamaged = commands.Refuse(text.New("table.damaged",
		"Sorry, that game was damaged and can't be shown. /help starts a new one."))
	// ErrNotPlaying refuses a spectator.
	ErrNotPlaying = commands.Refuse(text.New("table.not_playing", "This isn't your game. /help starts one of your own."))

	errOver = commands.Refuse(text.New("table.over", "That game is already over."))
	// ErrStale refuses a control that was drawn for an earlier point of the game. If its message
	// has fallen behind, the table redraws that instead.
	ErrStale        = commands.Refuse(text.New("table.stale", "The game has moved on since that button. Have another look."))
	errBusy         = commands.Refuse(text.New("table.busy", "That game is busy, so nothing was played. Try again."))
	errTooManyGames = commands.Refuse(text.New("table.too_many_games",
		"A player can have {most} games open at once. Finish or give up one first."), domain.MaxOpenGames)
	errStarterOnly = commands.Refuse(text.New("table.starter_only", "Only the player who started this game can give it up."))
)

var (
	underWay = text.New("table.under_way",
		"This game was already under way here. Another can start once it has ended.")
	movedDown = text.New("table.moved_down", "⬇️ This board has moved further down.")
	reminder  = text.New("table.reminder", "⏰ {members}, it's your move.")
)
