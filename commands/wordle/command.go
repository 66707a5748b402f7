// Package wordle is /wordle: the daily word, practice games, and a board that a channel shares.
package wordle

import (
	"context"
	"math/rand/v2"

	"golang.org/x/sync/semaphore"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/commands/wordle/tiles"
	"parlor/engines/domain"
	"parlor/storage"
)

const (
	name = "wordle"

	askAction      = "ask"
	answerAction   = "answer"
	hardAction     = "hard"
	languageAction = "language"
	shareAction    = "share"
	guessesAction  = "guesses"
	reviewAction   = "review"
	myGameAction   = "mine"
	channelAction  = "channel"
)

// command is the game's handlers, and its table.Rules and table.Puzzles too.
type command struct {
	table     *table.Table[state]
	store     *storage.Store
	tiles     *tiles.Set
	chance    *rand.Rand
	languages map[text.Language]*lexicon
	// reviewing lets one review run at a time, which leaves a core for everyone's moves.
	reviewing *semaphore.Weighted
}

// New adds the game to the hall and returns its command.
func New(hall *table.Hall, emojis *tiles.Set, chance *rand.Rand) commands.Command {
	c := &command{store: hall.Store, tiles: emojis, chance: chance, languages: lexicons(), reviewing: semaphore.NewWeighted(1)}
	outcomes := map[domain.Variant][]domain.Outcome{}
	for _, language := range text.Languages {
		outcomes[variant(daily, language)] = []domain.Outcome{domain.Won, domain.Lost}
		outcomes[variant(practice, language)] = []domain.Outcome{domain.Won, domain.Lost}
		outcomes[variant(channel, language)] = []domain.Outcome{domain.Won, domain.Unsolved}
	}
	c.table = table.New(hall, table.About{
		Name: name, Emoji: "🟩", Title: title, HowToPlay: howToPlay, Usage: usage, Points: points, Outcomes: outcomes, Puzzles: c,
	}, c)
	return commands.Command{
		Name: name, Description: "Find the five-letter word in six tries",
		Options: []*commands.OptionSpec{
			commands.TextOption[string]("guess", "A five-letter word"),
			commands.TextOption("mode", "Today's word, a practice word, or one for the whole channel (daily)", modes...),
			commands.TextOption("language", "The word's language: English or Catalan", text.Languages...),
			commands.BoolOption("hard", "Every guess must use the hints so far"),
			commands.BoolOption("save", "False plays a practice game off the record"),
		},
		Run: func(ctx context.Context, r *commands.Request) (commands.Reply, error) {
			return c.openAndRemember(ctx, r, typedWish(r))
		},
		Actions: map[string]commands.Handler{
			table.PlayAction:   pressed(c.open),
			languageAction:     pressed(c.openAndRemember),
			table.GiveUpAction: c.table.Control(table.GiveUp),
			askAction:          c.table.Prompt(ask),
			answerAction:       c.answer,
			hardAction:         c.setHard,
			shareAction:        c.share,
			guessesAction:      c.seeGuesses,
			reviewAction:       c.review,
			myGameAction:       c.answered(c.playPrivately),
			channelAction:      c.answered(c.playInChannel),
		},
	}
}

func (c *command) answer(ctx context.Context, r *commands.Request) (commands.Reply, error) {
	return c.table.Control(c.grant(ctx, wish{guess: &r.Input}))(ctx, r)
}

func (c *command) setHard(ctx context.Context, r *commands.Request) (commands.Reply, error) {
	w := wish{hard: new(r.Args.Text(1) == on)}
	return c.table.Control(func(t *turn) error {
		if t.State.begun() {
			return table.ErrStale
		}
		if err := c.remember(ctx, r, w); err != nil {
			return err
		}
		return c.grant(ctx, w)(t)
	})(ctx, r)
}
