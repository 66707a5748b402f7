// Package guess is /guess: one secret number for each channel, which anyone there may guess.
package guess

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/table"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/guess"
)

const (
	name = "guess"
	// rankedFrom is the least max whose wins are ranked.
	rankedFrom = 1000
	// shownGuesses is how many of the latest guesses are kept.
	shownGuesses = 5

	postAction   = "post"
	askAction    = "ask"
	answerAction = "answer"
)

type command struct {
	table  *table.Table[state]
	chance *rand.Rand
}

// New returns the game.
func New(env table.Env, chance *rand.Rand) *games.Game {
	c := command{table.New(env, name, rules{}), chance}
	return &games.Game{
		Command: commands.Command{
			Name: name, Description: aboutCommand,
			Options: []*commands.OptionSpec{
				// Unbounded here, as each game has its own bounds.
				{Type: discordgo.ApplicationCommandOptionInteger, Name: "number", Description: aboutNumber},
				commands.IntOption("max", aboutMax, 1, guess.LargestMax),
			},
			Run: func(ctx context.Context, r *commands.Request) error {
				return c.open(ctx, r, r.Int("max", 0), false)
			},
			Actions: map[string]commands.Handler{
				view.PlayAction:   c.play,
				postAction:        c.post,
				view.GiveUpAction: c.table.Control(table.GiveUp),
				askAction:         c.table.Prompt(guessModal),
				answerAction:      c.table.Control(submit),
			},
		},
		Emoji: "🔢", Title: title, HowToPlay: howToPlay, Usage: usage, Points: points, Ways: ways,
		Table: c.table, Scores: scores{}, PublicFields: []string{"max", "low", "high", "guesses", "latest"},
	}
}

// open shows the channel's game, which it begins if there is none, and plays a typed number.
// The asker wants a game that goes up to wanted or, with 0, any game.
func (c command) open(ctx context.Context, r *commands.Request, wanted int, private bool) error {
	limit := cmp.Or(wanted, guess.DefaultMax)
	key := domain.ActiveKey{Name: table.ChannelKey(name, r.Channel.ID, domain.Nobody), Player: r.Member.ID}
	deal := func(r *commands.Request, g game) (step, error) {
		g, _ = g.Seated(r.Member)
		g.Shared, g.Ranked, g.State.Game = true, limit >= rankedFrom, guess.New(limit, c.chance)
		return step{Game: g, Effects: table.Effects{ActiveKeys: []domain.ActiveKey{key}}}, nil
	}
	return c.table.FindOrStart(ctx, r, key.Name, deal, func(r *commands.Request, g game) (_ step, err error) {
		if r.Has("number") {
			g, err = try(g, r.Member, r.Text("number"), g.State.Guesses)
		}
		return step{Game: g, Effects: table.Effects{Private: private, AlreadyRunning: wanted != 0 && wanted != g.State.Max}}, err
	})
}

func submit(r *commands.Request, g game) (step, error) {
	askedAt, err := r.Args.Number(1)
	if err == nil {
		g, err = try(g, r.Member, r.Input, int(askedAt))
	}
	return step{Game: g}, err
}

// try plays a guess that was asked for when askedAt guesses had been made.
func try(g game, member commands.Member, typed string, askedAt int) (game, error) {
	before := g.State
	number, err := guess.Parse(typed)
	if err == nil {
		g.State.Game, err = before.Guess(number)
	}
	if err != nil {
		return g, commands.Refuse(invalidInput, before.Max)
	}
	g, seat := g.Seated(member)
	made := attempt{seat, number}
	// A modal that is sent twice plays once.
	since := min(max(before.Guesses-askedAt, 0), len(before.Latest))
	if slices.Contains(before.Latest[len(before.Latest)-since:], made) {
		return g, table.ErrStale
	}
	g.State.Latest = append(slices.Clone(before.Latest[max(0, len(before.Latest)+1-shownGuesses):]), made)
	if g.State.Solved {
		g.Ending = domain.PlayedOut
	}
	return g, nil
}
