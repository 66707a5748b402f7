package table

import (
	"context"
	"errors"

	"parlor/commands"
	"parlor/commands/view"
	"parlor/engines/domain"
)

// crowd is how many may wait for a game before a mere redraw gives way to them.
const crowd = 4

// Control returns the handler of a control that makes a move in an open game.
func (t *Table[S]) Control(move Move[S]) commands.Handler {
	whileOpen := func(r *commands.Request, g Game[S]) (Step[S], error) {
		if g.Over() {
			return Step[S]{}, ErrStale
		}
		return move(r, g)
	}
	return func(ctx context.Context, r *commands.Request) error { return t.Play(ctx, r, whileOpen) }
}

// Prompt returns the handler of a button that opens a modal while its game is open.
func (t *Table[S]) Prompt(modal func(view.View, Game[S]) (commands.Modal, error)) commands.Handler {
	return func(ctx context.Context, r *commands.Request) error {
		g, err := t.LoadFromControl(ctx, r)
		if err != nil {
			return err
		}
		if err := t.mayUse(r, g); err != nil {
			return err
		}
		opened, err := modal(view.For(r, true), g)
		switch {
		case g.Over(), g.IsDue(r.Now), errors.Is(err, ErrStale):
			return t.Play(ctx, r, func(*commands.Request, Game[S]) (Step[S], error) { return Step[S]{}, ErrStale })
		case err != nil:
			return err
		}
		return r.Reply(commands.Reply{Mode: commands.ShowModal, Modal: opened})
	}
}

func (t *Table[S]) mayUse(r *commands.Request, g Game[S]) error {
	if t.rules.IsPrivate(g) && g.SeatOf(r.Member.ID) < 0 {
		return ErrNotPlaying
	}
	return nil
}

// Play makes a move in the game that a control names, and updates the control's message.
// The game stays locked until the update has been sent, so the newest board lands last.
func (t *Table[S]) Play(ctx context.Context, r *commands.Request, move Move[S]) error {
	id, err := r.Args.Number(0)
	if err != nil {
		return err
	}
	return t.answer(ctx, r, domain.GameID(id), func(s *slot[S]) (*committed[S], error) {
		done, err := t.play(ctx, r, s, func(r *commands.Request, g Game[S]) (Step[S], error) {
			if err := t.mayUse(r, g); err != nil {
				return Step[S]{}, err
			}
			if !r.Source.Private && !t.rules.IsPrivate(g) {
				t.noteMessage(s, g, r.Source.ID, r.Now)
			}
			return move(r, g)
		})
		switch {
		case errors.Is(err, ErrStale) && r.Source.HasControl && t.slots.waiting(s) < crowd:
			// The message itself has fallen behind. Otherwise it was the click that came too late.
			done = committed[S]{Step: Step[S]{Game: *s.game}}
		case errors.Is(err, ErrStale) && s.game.Over():
			return nil, errOver
		case err != nil:
			return nil, err
		case done.reply != nil:
			if done.changed {
				t.redrawLater(s, done.Game, r.Now)
			}
			return nil, r.Reply(*done.reply)
		case done.Next != nil, done.Game.Shared && t.slots.waiting(s) > 0:
			// Updates go one at a time, which a crowd could not wait for.
			done.Private = done.Private || r.Source.Private
			return &done, nil
		}
		if r.Source.ID == 0 || t.rules.IsPrivate(done.Game) && !r.Source.Private {
			return &done, nil
		}
		return nil, t.replyInPlace(ctx, r, s, done)
	})
}
