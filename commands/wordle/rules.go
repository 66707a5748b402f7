package wordle

import (
	"errors"
	"slices"
	"time"

	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/engines/calendar"
	"parlor/engines/wordle"
	"parlor/storage"
)

type mode string

const (
	daily    mode = "daily"
	practice mode = "practice"
	channel  mode = "channel"
)

var modes = []mode{daily, practice, channel}

func variant(m mode, language text.Language) storage.Variant {
	return storage.Variant{Mode: string(m), Language: string(language)}
}

type state struct {
	wordle.Game
	Mode     mode          `json:"mode"`
	Language text.Language `json:"language"`
	// Day is the daily's own, and for other games that of the first guess.
	Day     calendar.Day `json:"day,omitempty"`
	Unsaved bool         `json:"unsaved,omitempty"`
	// ColorBlind is set on a shared board once a player joins who needs that style.
	ColorBlind bool `json:"color_blind,omitempty"`
	// By is the seat that made each guess.
	By []int `json:"by,omitempty"`
	// Opened is the request with which each seat last opened or played the game.
	Opened []storage.RequestID `json:"opened"`
}

type (
	game = table.Game[state]
	turn = table.Turn[state]
)

func (s state) begun() bool { return len(s.Guesses) > 0 }

// solver returns the seat that found the word, or -1.
func (s state) solver() int {
	if !s.Won() {
		return -1
	}
	return s.By[len(s.By)-1]
}

func (c *command) Check(g *game) error {
	s := g.State
	if err := s.Validate(); err != nil {
		return err
	}
	unseated := slices.ContainsFunc(s.By, func(seat int) bool { return seat < 0 || seat >= len(g.Seats) })
	if unseated || len(s.By) != len(s.Guesses) || len(s.Opened) != len(g.Seats) ||
		!slices.Contains(modes, s.Mode) || c.languages[s.Language] == nil || s.Over() != (g.Ending == storage.PlayedOut) {
		return errors.New("impossible game")
	}
	return nil
}

func (c *command) Private(g *game) bool { return !g.Shared }

func (c *command) Deadline(g *game, now time.Time) time.Time {
	if g.State.Mode == daily {
		return g.Deadline
	}
	return now.Add(table.IdleLimit)
}

func (c *command) Expire(g *game, e table.Expiry) { table.Abandon(&g.Header, g.State.begun(), e) }

func (c *command) Record(t *turn) *storage.Record {
	s := &t.State
	if s.Unsaved || t.Ending == storage.Lapsed || t.Shared && !s.begun() {
		return nil
	}
	// Giving up before any guess is a first move too.
	begin(t)
	record := &storage.Record{
		Variant: variant(s.Mode, s.Language), Word: s.Answer.String(), Tries: len(s.Guesses), Day: s.Day, HistoryOnly: t.Shared,
	}
	switch {
	case t.Shared:
		record.Results = table.SharedResults(&t.Header, s.solver(), 0)
	case s.Won():
		record.Results = []storage.Result{{Seat: t.Seats[0], Outcome: storage.Won, Points: wordle.Tries + 1 - len(s.Guesses)}}
	default:
		record.Results = []storage.Result{{Seat: t.Seats[0], Outcome: storage.Lost}}
	}
	return record
}
