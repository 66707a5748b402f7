package wordle

import (
	"cmp"
	"context"
	"slices"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/commands/wordle/paint"
)

var errSharedBefore = commands.Refuse(text.New("wordle.shared_before", "You have already shared this game."))

// finished returns the game that a control names, if it has ended.
func (c *command) finished(ctx context.Context, r *commands.Request) (game, error) {
	g, err := c.table.LoadFromControl(ctx, r)
	if err == nil && !g.Over() {
		return g, commands.ErrOutdated
	}
	return g, err
}

// unspoiled is finished with the asker's board, and refuses a game whose letters they may not see.
func (c *command) unspoiled(ctx context.Context, r *commands.Request) (game, board, error) {
	g, err := c.finished(ctx, r)
	switch {
	case err != nil:
		return g, board{}, err
	case g.State.Unsaved && g.Seats[0].Player != r.Member.ID:
		return g, board{}, table.ErrNotPlaying
	}
	b, err := c.boardFor(ctx, view.For(r, true), g)
	if err == nil && b.locked {
		err = errFinishFirst
	}
	return g, b, err
}

func (c *command) share(ctx context.Context, r *commands.Request) error {
	g, err := c.finished(ctx, r)
	switch {
	case err != nil:
		return err
	case g.State.Mode != daily || g.Seats[0].Player != r.Member.ID:
		return table.ErrNotPlaying
	case !decided(g.Header):
		return commands.ErrOutdated
	}
	v := view.For(r, r.Muted)
	g.State = g.State.suiting(paint.StyleFor(r.Settings))
	card := c.lockedBoard(v, g).shared(v)
	if r.Muted {
		card = withNotice(card, v.Say(notShared))
		return r.Reply(commands.Reply{Mode: commands.Ephemeral, Message: card})
	}
	return c.postOnce(ctx, r, g, card)
}

// postOnce marks a game as posted before it replies, so that only one of two taps gets that far.
// It takes the mark back if the reply fails.
func (c *command) postOnce(ctx context.Context, r *commands.Request, g game, card commands.Message) error {
	err := c.table.Update(ctx, r.Scope, g.ID, func(g game) (game, error) {
		switch g.State.Posted {
		case 0:
			g.State.Posted = r.ID
			return g, nil
		case r.ID:
			return g, commands.ErrAnswered
		}
		return g, errSharedBefore
	})
	if err != nil {
		return err
	}
	replyErr := r.Reply(commands.Reply{Mode: commands.Public, Message: card})
	if replyErr == nil {
		return nil
	}
	// The reply may have used up the request's time.
	err = c.table.Update(context.WithoutCancel(ctx), r.Scope, g.ID, func(g game) (game, error) {
		g.State.Posted = 0
		return g, nil
	})
	return cmp.Or(err, replyErr)
}

// shared draws the card that Share posts.
func (b board) shared(v view.View) commands.Message {
	byline := commands.Dotted("**"+v.Name(b.Seats[0])+"**", text.LanguageTitle(b.language)(v.Language))
	return b.card(v, commands.Dotted(v.Say(puzzleName, number(b.day)), b.score()),
		slices.Concat([]string{byline}, b.guessLines(v), b.painter.Legend(v)),
		commands.Row{
			dailyButton(v.Say(view.PlayLabel), b.language).Main(),
			commands.Button(v.Say(guessesLabel), view.ControlID(b.Header, guessesAction)),
		})
}

func (c *command) seeGuesses(ctx context.Context, r *commands.Request) error {
	_, b, err := c.unspoiled(ctx, r)
	if err != nil {
		return err
	}
	v := view.For(r, true)
	v.Archived = true
	return r.Reply(commands.Reply{Mode: commands.Ephemeral, Message: b.Draw(v)})
}
