package table

import (
	"context"
	"strings"

	"parlor/commands"
	"parlor/commands/text"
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
	switch {
	case g.Ending == domain.Stopped:
		addParagraph(m, v.Say(stopped))
	case v.GivingUp:
		addParagraph(m, v.Say(giveUpQuestion, text.Literal(v.Viewer.Name)))
	}
	return m, nil
}

func addParagraph(board commands.Message, paragraph string) {
	board.Embed.Description = commands.Lines(strings.TrimSpace(board.Embed.Description), "", paragraph)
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
	v.Pinged = step.pinged
	var posted domain.MessageID
	err := commands.Recover(func() error {
		board, err := t.Draw(ctx, v, step.Game)
		if err == nil {
			reply := newMessage(r, v, step, board)
			// A finished board's id matters only if it replaces another.
			reply.NeedsID = !v.Private && (!step.Game.Over() || s.newestMessage() != 0)
			posted, err = r.ReplyWithID(reply)
		}
		return err
	})
	if !v.Private {
		t.noteMessage(s, step.Game, posted, r.Now)
	}
	// A later move's board may have landed first, and then this one is the newest but behind.
	if err != nil || !v.Private && posted == s.newestMessage() && s.revision.Load() > step.Game.Revision {
		t.redrawLater(s, step.Game, r.Now)
	}
	return err
}

func newMessage[S any](r *commands.Request, v view.View, step Step[S], board commands.Message) commands.Reply {
	if step.AlreadyRunning {
		board.Embed.Description += "\n" + commands.Small(v.Say(underWay))
	}
	switch {
	case v.Private && step.InPlace:
		return commands.Privately(r, board)
	case v.Private:
		return commands.Reply{Mode: commands.Ephemeral, Message: board}
	}
	board.Ping = v.Pinged
	return commands.Reply{Mode: commands.Public, Message: board}
}

// viewAfter returns a request's view under the settings that its step has changed.
func viewAfter[S any](r *commands.Request, step Step[S], private bool) view.View {
	v := view.For(r, private)
	v.Settings, v.GivingUp = v.Settings.With(step.Settings), step.givingUp
	return v
}
