package wordle

import (
	"context"
	"encoding/json"

	"parlor/commands"
	"parlor/commands/view"
	"parlor/commands/wordle/race"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle"
)

// mostCompared is how many other games a review averages at most.
const mostCompared = 50

// findOthers returns how others did at a game's daily or, with their games alone, on its card.
func (c *command) findOthers(ctx context.Context, scope commands.Scope, g game) (others league.Others, err error) {
	switch s := g.State; {
	case s.Mode == daily:
		// Twice as many leaves room for those given up without a guess.
		return c.store.FindOthers(ctx, puzzle(scope, s.Language, s.Day), g.Seats[0].Player, 2*mostCompared)
	case s.Race != 0:
		others.Games, err = c.store.ListCardGames(ctx, race.CardID(g.Server, s.Race), name)
	}
	return others, err
}

// comparedGames returns the stored games that a game can be compared with.
// If there are more than mostCompared, it returns more than that, though maybe not all.
func comparedGames(g game, stored []domain.StoredGame) (others []wordle.Game) {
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
	return others
}

// othersLines draws how everyone but the player did.
func othersLines(v view.View, others league.Others) []string {
	bars, won := make([]commands.Bar, wordle.Tries+1), 0
	for at := range wordle.Tries {
		bars[at] = commands.Bar{Label: groupLabel(at), Count: others.WinsByTries[at+1]}
		won += bars[at].Count
	}
	bars[wordle.Tries] = commands.Bar{Label: groupLabel(wordle.Tries), Count: others.Lost}
	if won+others.Lost == 0 {
		return []string{v.Say(nobodyElse)}
	}
	return []string{v.Say(restOfServer, won, won+others.Lost), chart(v, bars)}
}
