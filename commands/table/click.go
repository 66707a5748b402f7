package table

import (
	"context"
	"errors"

	"parlor/commands"
	"parlor/engines/domain"
)

// crowd is how many may wait for a game before a mere redraw gives way to them.
const crowd = 4

// ErrStale is returned by a move whose control was drawn for an earlier point of the game.
var ErrStale = errors.New("stale control")

// Open is the move that changes nothing, and is stale once the game has ended.
func Open[S any](t *Turn[S]) error {
	if t.Over() {
		return ErrStale
	}
	return nil
}

// Control returns the handler of a control that makes a move in an open game.
func (t *Table[S]) Control(move Move[S]) commands.Handler {
	move = Move[S](Open[S]).Then(move)
	return func(ctx context.Context, r *commands.Request) (commands.Reply, error) { return t.Play(ctx, r, move) }
}

// Prompt returns the handler of a button that opens a modal while its game is open.
func (t *Table[S]) Prompt(ask func(View, *Game[S]) (commands.Modal, error)) commands.Handler {
	return func(ctx context.Context, r *commands.Request) (commands.Reply, error) {
		g, err := t.Named(ctx, r)
		if err != nil {
			return commands.Reply{}, err
		}
		if err := t.mayUse(r, g); err != nil {
			return commands.Reply{}, err
		}
		modal, err := ask(ViewFor(r, true), g)
		if g.Over() || g.Due(r.Now) || errors.Is(err, ErrStale) {
			return t.Play(ctx, r, func(*Turn[S]) error { return ErrStale })
		}
		return commands.Reply{Mode: commands.Ask, Modal: modal}, err
	}
}

func (t *Table[S]) mayUse(r *commands.Request, g *Game[S]) error {
	if t.rules.Private(g) && g.SeatOf(r.Member.ID) < 0 {
		return ErrNotPlaying
	}
	return nil
}

// Play makes a move in the game that a control names, and updates the control's message.
// The game stays locked until the update has been sent, so the newest board lands last.
func (t *Table[S]) Play(ctx context.Context, r *commands.Request, move Move[S]) (reply commands.Reply, err error) {
	id, err := r.Args.Number(0)
	if err != nil {
		return reply, err
	}
	s, err := t.slots.acquire(ctx, domain.GameID(id))
	if err != nil {
		return reply, t.busy()
	}
	defer func() {
		if reply.Mode == commands.Update {
			sent := reply.Sent
			reply.Sent = func(id domain.MessageID, err error) {
				defer t.slots.release(s)
				sent(id, err)
			}
		} else {
			t.slots.release(s)
		}
	}()

	turn, err := t.advance(ctx, r, s, func(turn *Turn[S]) error {
		if err := t.mayUse(r, &turn.Game); err != nil {
			return err
		}
		if !r.Source.Private && !t.rules.Private(&turn.Game) {
			t.noteMessage(s, r.Source.ID, r.Now)
		}
		return move(turn)
	})
	switch {
	case errors.Is(err, ErrStale):
		return t.answerStale(ctx, s, &Turn[S]{Game: *s.game, Request: r})
	case err != nil:
		return reply, err
	case turn.Shared && t.slots.waiting(s) > 0:
		// Updates go one at a time, which a crowd could not wait for. New messages need no order.
		return t.post(ctx, s, turn)
	}
	return t.update(ctx, s, turn)
}

// answerStale redraws a message that has fallen behind. If it has not, the click came too late.
func (t *Table[S]) answerStale(ctx context.Context, s *slot[S], turn *Turn[S]) (commands.Reply, error) {
	switch {
	case turn.Request.Source.HasControl && t.slots.waiting(s) < crowd:
		return t.update(ctx, s, turn)
	case turn.Over():
		return commands.Reply{}, errOver
	}
	return commands.Reply{}, errMovedOn
}

func (t *Table[S]) update(ctx context.Context, s *slot[S], turn *Turn[S]) (commands.Reply, error) {
	source := turn.Request.Source
	if source.ID == 0 || t.rules.Private(&turn.Game) && !source.Private {
		return t.post(ctx, s, turn)
	}
	board, err := t.rules.Draw(ctx, ViewFor(turn.Request, source.Private), &turn.Game)
	if err != nil {
		return commands.Reply{}, err
	}
	newest := !source.Private && source.ID == s.newestMessage()
	return commands.Reply{Mode: commands.Update, Message: board, Sent: t.followUp(s, turn, newest)}, nil
}

// followUp sees to it that the newest public board shows a turn: by the reply, if that is or becomes
// the newest and is delivered, and otherwise by an edit.
func (t *Table[S]) followUp(s *slot[S], turn *Turn[S], newest bool) func(domain.MessageID, error) {
	now := turn.Request.Now
	switch {
	case newest:
		t.hall.outdated.cancel(s.id)
	case turn.changed && (turn.Redraw || !turn.Whisper):
		t.markOutdated(s, &turn.Game, now.Add(redrawDelay))
	}
	return func(_ domain.MessageID, err error) {
		if err != nil {
			t.markOutdated(s, &turn.Game, now)
		}
	}
}
