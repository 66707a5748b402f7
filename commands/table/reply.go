package table

import (
	"context"
	"strings"

	"parlor/commands"
	"parlor/commands/view"
	"parlor/engines/domain"
)

// Draw returns a game's board as a view sees it.
func (t *Table[S]) Draw(ctx context.Context, v view.View, g Game[S]) (commands.Message, error) {
	board, err := t.rules.Board(ctx, v, g)
	if err != nil {
		return commands.Message{}, err
	}
	m := board.Draw(v)
	if g.Ending == domain.Stopped {
		m.Embed.Description = commands.Lines(strings.TrimSpace(m.Embed.Description), "", v.Say(stopped))
	}
	return m, nil
}

func (t *Table[S]) answersPrivately(r *commands.Request, step Step[S]) bool {
	return step.Private || r.Muted || t.rules.IsPrivate(step.Game)
}

// replyInPlace updates the message whose control was used. The caller holds the slot's lock.
func (t *Table[S]) replyInPlace(ctx context.Context, r *commands.Request, s *slot[S], done committed[S]) error {
	t.planRedraw(s, done, !r.Source.Private && r.Source.ID == s.newestMessage(), r.Now)
	// The move is stored, so even a panic has to be followed by a redraw.
	err := commands.Recover(func() error {
		board, err := t.Draw(ctx, viewAfter(r, done.Step, r.Source.Private), done.Game)
		if err != nil {
			return err
		}
		return r.Reply(commands.Reply{Mode: commands.Update, Message: board})
	})
	if err != nil {
		t.redrawLater(s, done.Game, r.Now)
	}
	return err
}

// replyAnew answers with the board in a new message.
func (t *Table[S]) replyAnew(ctx context.Context, r *commands.Request, s *slot[S], step Step[S]) error {
	v := viewAfter(r, step, t.answersPrivately(r, step))
	v.Pinged = t.countChallenge(ctx, step)
	var posted domain.MessageID
	err := commands.Recover(func() error {
		board, err := t.Draw(ctx, v, step.Game)
		if err == nil {
			posted, err = r.ReplyWithID(newMessage(r, v, step, board))
		}
		return err
	})
	if !v.Private {
		t.noteMessage(s, posted, r.Now)
	}
	// A later move's board may have landed first, and then this one is the newest but behind.
	if err != nil || !v.Private && posted == s.newestMessage() && s.revision.Load() > step.Game.Revision {
		t.redrawLater(s, step.Game, r.Now)
	}
	return err
}

func newMessage[S any](r *commands.Request, v view.View, step Step[S], board commands.Message) commands.Reply {
	switch {
	case v.Private && step.InPlace:
		return commands.Privately(r, board)
	case v.Private:
		return commands.Reply{Mode: commands.Ephemeral, Message: board}
	case step.AlreadyRunning:
		board.Embed.Description += "\n" + commands.Small(v.Say(underWay))
	}
	board.Ping = v.Pinged
	return commands.Reply{Mode: commands.Public, Message: board, NeedsID: !step.Game.Over()}
}

// viewAfter returns a request's view under the settings that its step has changed.
func viewAfter[S any](r *commands.Request, step Step[S], private bool) view.View {
	v := view.For(r, private)
	v.Settings = v.Settings.With(step.Settings)
	return v
}
