package race

import (
	"context"
	"encoding/json"

	"parlor/engines/domain"
	"parlor/engines/wordle"
)

// player is one member's game in a race.
type player struct {
	domain.Seat
	id     domain.GameID
	ending domain.Ending
	game   wordle.Game
}

// finished reports whether the player saw their game through, or gave up after a guess.
func (p player) finished() bool {
	return p.ending == domain.PlayedOut || p.ending == domain.GivenUp && len(p.game.Guesses) > 0
}

// decided reports whether the player's game has a result, which it also has if they walked away from it.
func (p player) decided() bool {
	return p.ending == domain.PlayedOut || p.ending == domain.GivenUp || p.ending == domain.TimedOut
}

// tries places a game with a result: fewer is better, and a loss comes last.
func (p player) tries() int {
	if p.game.Won() {
		return len(p.game.Guesses)
	}
	return wordle.Tries + 1
}

// players returns a race's players in the order in which they joined.
func (races *Races) players(ctx context.Context, g Race) (players []player, err error) {
	stored, err := races.store.ListCardGames(ctx, CardID(g.Server, g.ID), races.boards.Kind())
	for _, s := range stored {
		p := player{Seat: s.Seats[0], id: s.ID, ending: s.Ending}
		if s.ID != g.State.Source && json.Unmarshal(s.State, &p.game) == nil {
			players = append(players, p)
		}
	}
	return players, err
}
