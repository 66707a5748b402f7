package wordle

import (
	"time"

	"parlor/commands/table"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

func variant(m mode, language words.Code) domain.Variant {
	return domain.Variant{Mode: string(m), Language: string(language)}
}

type state struct {
	wordle.Game
	Mode     mode       `json:"mode"`
	Language words.Code `json:"language"`
	// Day is the daily's own, and for other games that of the first guess.
	Day     calendar.Day `json:"day,omitempty"`
	Unsaved bool         `json:"unsaved,omitempty"`
	// Dealt is the day on which the word was dealt or set.
	Dealt calendar.Day `json:"dealt,omitempty"`
	// Allowed is the server's own words when the game's card was set.
	Allowed []wordle.Word `json:"allowed,omitempty"`
	// ColorBlind is set on a shared board once a player joins who needs that style.
	ColorBlind bool `json:"color_blind,omitempty"`
	// InWords is set likewise, once a player joins who uses a screen reader.
	InWords bool `json:"in_words,omitempty"`
	// By is the seat that made each guess.
	By []int `json:"by,omitempty"`
	// Opened is the request with which each seat last opened or played the game.
	Opened []domain.RequestID `json:"opened"`
	// Begun is the request that made a daily's first guess.
	Begun domain.RequestID `json:"begun,omitempty"`
	// Guessed is the request with which each seat last guessed. It may stop short of the last seat.
	Guessed []domain.RequestID `json:"guessed,omitempty"`
	// UsedAt is when the game was last opened or played, and GuessedAt when it was last played.
	UsedAt    moment `json:"used_at,omitempty"`
	GuessedAt moment `json:"guessed_at,omitempty"`
	// Race is the race that the game is played in or, for practice, that has its word.
	// Versus is whether that is between two.
	Race   domain.GameID `json:"race,omitempty"`
	Versus bool          `json:"versus,omitempty"`
	// Posted is the request with which Share posted the finished game.
	Posted domain.RequestID `json:"posted,omitempty"`
}

// moment is a time in Unix milliseconds.
type moment int64

func momentOf(t time.Time) moment { return moment(t.UnixMilli()) }
func (m moment) time() time.Time  { return time.UnixMilli(int64(m)) }

type (
	game = table.Game[state]
	step = table.Step[state]
)

func (s state) begun() bool { return len(s.Guesses) > 0 }

// solver returns the seat that found the word, or -1.
func (s state) solver() int {
	if !s.Won() {
		return -1
	}
	return s.By[len(s.By)-1]
}

// usedAt returns when a game was last opened or played. Release 0.1.0 kept that only in the deadline.
func usedAt(g game) time.Time {
	if g.State.UsedAt == 0 {
		return g.Deadline.Add(-table.IdleLimit)
	}
	return g.State.UsedAt.time()
}

// decided reports whether a game that has ended was won or lost, rather than dropped.
func decided(g domain.Header) bool {
	return g.Ending != domain.Lapsed && g.Ending != domain.Interrupted && g.Ending != domain.Stopped
}
