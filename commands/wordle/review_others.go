package wordle

import (
	"context"
	"encoding/json"

	"parlor/commands"
	"parlor/commands/wordle/race"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle"
)

// mostCompared is how many other games a review averages at most.
const mostCompared = 50

// reviewStore finds the other games of a word.
type reviewStore interface {
	ListDailyGames(ctx context.Context, d league.Daily, most int) ([]domain.StoredGame, error)
	ListCardGames(ctx context.Context, id domain.CardID, kind string) ([]domain.StoredGame, error)
}

// otherGames returns the finished games that share a game's daily or card, oldest first.
// If there are more than mostCompared, it returns more than that, though maybe not all.
func (c *command) otherGames(ctx context.Context, scope commands.Scope, g game) (others []wordle.Game, err error) {
	var stored []domain.StoredGame
	switch s := g.State; {
	case s.Mode == daily:
		// Twice as many leaves room for those given up without a guess.
		stored, err = c.store.ListDailyGames(ctx, puzzle(scope, s.Language, s.Day), 2*mostCompared)
	case s.Race != 0:
		stored, err = c.store.ListCardGames(ctx, race.CardID(g.Server, s.Race), name)
	}
	for _, other := range stored {
		if other.ID == g.ID || !other.Over() || !decided(other.Header) {
			continue
		}
		// A damaged game must not cost everyone else their review.
		var played wordle.Game
		if json.Unmarshal(other.State, &played) != nil || played.Validate() != nil {
			continue
		}
		if len(played.Guesses) > 0 {
			others = append(others, played)
		}
		if len(others) > mostCompared {
			break
		}
	}
	return others, err
}
