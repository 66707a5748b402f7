// Package race is a word that several members play on private boards, under one public live card.
// It keeps the word and the card. Each member's board is an ordinary Wordle that names the race.
package race

import (
	"context"
	"errors"
	"fmt"
	"time"

	"parlor/commands"
	"parlor/commands/duel"
	"parlor/commands/table"
	"parlor/commands/view"
	"parlor/commands/wordle/paint"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

// Kind is what races and their cards are stored under, and begins the ids of their controls.
const Kind = "race"

// Form is how a race came about. Its values are stored.
type Form string

// The forms of a race. Only the first two are ranked.
const (
	// Open is a random word for whoever presses Play.
	Open Form = "open"
	// Versus is a random word for two members.
	Versus Form = "versus"
	// Custom is a word that its setter chose.
	Custom Form = "custom"
	// Friends is a word that its setter has played, with their result to beat.
	Friends Form = "friends"
)

var lifetimes = map[Form]time.Duration{Open: time.Hour, Versus: 24 * time.Hour, Custom: 24 * time.Hour, Friends: 24 * time.Hour}

// HasSetter reports whether the race's starter knows its word, and so cannot play.
func (f Form) HasSetter() bool { return f == Custom || f == Friends }

// State is a race as it is stored. Its seats are the starter, any opponent and, once it has closed, its winners.
type State struct {
	Form     Form        `json:"form"`
	Language words.Code  `json:"language"`
	Answer   wordle.Word `json:"answer"`
	// Dealt is the day on which the word was dealt or set.
	Dealt calendar.Day `json:"dealt,omitempty"`
	// Allowed is the server's own words when a member set this one. They all stay playable, since
	// refusing those that are undone, but for the answer, would rule them out for free.
	Allowed []wordle.Word `json:"allowed,omitempty"`
	Hint    string        `json:"hint,omitempty"`
	// Source is the setter's own game of the word, and ToBeat its tries, or 0 for a loss.
	Source domain.GameID `json:"source,omitempty"`
	ToBeat int           `json:"to_beat,omitempty"`
	// Made is when the race was posted, in Unix milliseconds.
	Made int64 `json:"made"`
	// Closing is the ending that it takes once its players' games have been ended, if it is cut short.
	Closing domain.Ending `json:"closing,omitempty"`
	// Outcomes are the seats' results.
	Outcomes []domain.Outcome `json:"outcomes,omitempty"`
}

// Race is one race.
type Race = table.Game[State]

// Store is what races read and write besides themselves.
type Store interface {
	duel.Store
	FindGames(context.Context, ...domain.GameID) ([]domain.StoredGame, error)
	FindAttempts(ctx context.Context, names ...string) ([]league.Attempt, error)
	FindServer(context.Context, domain.ServerID) (domain.Server, error)
	Postpone(context.Context, domain.GameID) error
	UpdateCard(context.Context, domain.CardUpdate) error
	ListCardGames(ctx context.Context, id domain.CardID, kind string) ([]domain.StoredGame, error)
}

// Boards is the game that a race's players play.
type Boards interface {
	// Kind is what their games are stored under.
	Kind() string
	// Open shows the asker their board in a race, which it begins if they have none.
	Open(context.Context, *commands.Request, Race) error
	// End ends a player's game: by its own deadline for domain.Unfinished, and otherwise as given.
	End(context.Context, commands.Scope, domain.GameID, domain.Ending) error
	// RandomWord returns an answer that is no daily in play.
	RandomWord(context.Context, commands.Scope, words.Code) (wordle.Word, error)
	// Painter returns how a view draws letters.
	Painter(view.View) paint.Painter
}

// Races holds every race. It is a sweep.Table.
type Races struct {
	*table.Table[State]
	store  Store
	boards Boards
}

// New returns the races, with none loaded.
func New(env table.Env, store Store, boards Boards) *Races {
	races := &Races{store: store, boards: boards}
	races.Table = table.New(env, Kind, rules{races})
	return races
}

// CardID names a race's card.
func CardID(server domain.ServerID, race domain.GameID) domain.CardID {
	return domain.CardID{Server: server, Kind: Kind, Number: int64(race)}
}

// Attempt names a member's one try at a race, as an active key and as a usage key.
func Attempt(race domain.GameID, player domain.UserID) string {
	return fmt.Sprint("race ", race, " ", player)
}

// isOpen reports whether a race can still be joined.
func isOpen(g Race, now time.Time) bool {
	return !g.Over() && !g.IsDue(now) && g.State.Closing == domain.Unfinished
}

// Spoilers returns those of the races whose word and letters must still be kept from a member:
// they have not closed, and the member has neither set nor finished them.
func (races *Races) Spoilers(ctx context.Context, server domain.ServerID, viewer domain.UserID, ids ...domain.GameID) (map[domain.GameID]bool, error) {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = Attempt(id, viewer)
	}
	attempts, err := races.store.FindAttempts(ctx, names...)
	if err != nil {
		return nil, err
	}
	spoils := map[domain.GameID]bool{}
	var unplayed []domain.GameID
	for i, id := range ids {
		spoils[id] = attempts[i].Open
		if !attempts[i].Open && !attempts[i].Begun {
			unplayed = append(unplayed, id)
		}
	}
	stored, err := races.store.FindGames(ctx, unplayed...)
	if err != nil {
		return nil, err
	}
	for i, id := range unplayed {
		g, err := races.Decode(server, stored[i])
		spoils[id] = errors.Is(err, table.ErrDamaged) || err == nil && !g.Over() && (!g.State.Form.HasSetter() || g.Seats[0].Player != viewer)
	}
	return spoils, nil
}
