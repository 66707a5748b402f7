// Package guess is /guess: one secret number for each channel, which anyone there may guess.
package guess

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/engines/domain"
	"parlor/engines/guess"
)

const (
	name = "guess"
	// rankedFrom is the least max whose wins are ranked.
	rankedFrom = 1000
	// shownGuesses is how many of the latest guesses are kept.
	shownGuesses = 5

	askAction    = "ask"
	answerAction = "answer"
)

type state struct {
	guess.Game
	Latest []attempt `json:"latest,omitempty"`
}

type attempt struct {
	Seat   int `json:"seat"`
	Number int `json:"number"`
}

type (
	game = table.Game[state]
	turn = table.Turn[state]
)

type command struct {
	table  *table.Table[state]
	chance *rand.Rand
}

// New adds the game to the hall and returns its command.
func New(hall *table.Hall, chance *rand.Rand) commands.Command {
	c := command{chance: chance, table: table.New(hall, table.About{
		Name: name, Emoji: "🔢", Title: title, HowToPlay: howToPlay, Usage: usage, Points: points,
		Outcomes: map[domain.Variant][]domain.Outcome{{}: {domain.Won, domain.Unsolved}},
	}, rules{})}
	return commands.Command{
		Name: name, Description: "Guess the channel's secret number",
		Options: []*commands.OptionSpec{
			// Unbounded here, as each game has its own bounds.
			{Type: discordgo.ApplicationCommandOptionInteger, Name: "number", Description: "Your guess"},
			commands.IntOption("max", "The largest that a new game's number can be (1000)", 1, guess.LargestMax),
		},
		Run: func(ctx context.Context, r *commands.Request) (commands.Reply, error) {
			return c.sit(ctx, r, r.Int("max", guess.DefaultMax))
		},
		Actions: map[string]commands.Handler{
			table.PlayAction:   c.play,
			table.GiveUpAction: c.table.Control(table.GiveUp),
			askAction:          c.table.Prompt(ask),
			answerAction:       c.table.Control(answer),
		},
	}
}

func (c command) play(ctx context.Context, r *commands.Request) (commands.Reply, error) {
	if len(r.Args) == 0 {
		return c.sit(ctx, r, guess.DefaultMax)
	}
	limit, err := r.Args.Number(0)
	if err != nil || limit < 1 || limit > guess.LargestMax {
		return commands.Reply{}, commands.ErrOutdated
	}
	return c.sit(ctx, r, int(limit))
}

func (c command) sit(ctx context.Context, r *commands.Request, limit int) (commands.Reply, error) {
	hold := table.Hold(name, r.Channel.ID, domain.Nobody)
	deal := func(t *turn) error {
		t.Sit(r.Member)
		t.Hold(hold, r.Member.ID)
		t.Shared, t.Ranked, t.State.Game = true, limit >= rankedFrom, guess.New(limit, c.chance)
		return nil
	}
	return c.table.Sit(ctx, r, hold, deal, func(t *turn) error {
		t.Instead = r.Has("max") && limit != t.State.Max
		if !r.Has("number") {
			return nil
		}
		return try(t, r.Text("number"), t.State.Guesses)
	})
}

func answer(t *turn) error {
	askedAt, err := t.Request.Args.Number(1)
	if err != nil {
		return err
	}
	return try(t, t.Request.Input, int(askedAt))
}

// try plays a guess that was asked for when askedAt guesses had been made.
func try(t *turn, typed string, askedAt int) error {
	before := t.State
	number, err := guess.Parse(typed)
	if err == nil {
		t.State.Game, err = before.Guess(number)
	}
	if err != nil {
		return commands.Refuse(invalidInput, before.Max)
	}
	made := attempt{t.Sit(t.Request.Member), number}
	// A modal that is sent twice plays once.
	since := min(max(before.Guesses-askedAt, 0), len(before.Latest))
	if slices.Contains(before.Latest[len(before.Latest)-since:], made) {
		return table.ErrStale
	}
	t.State.Latest = append(slices.Clone(before.Latest[max(0, len(before.Latest)+1-shownGuesses):]), made)
	if t.State.Solved {
		t.Ending = domain.PlayedOut
	}
	return nil
}
