package table

import (
	"cmp"
	"context"
	"errors"

	"parlor/commands"
	"parlor/engines/domain"
)

// Start begins a game and posts its board. The deal fills in the seats, the state and the active keys.
func (t *Table[S]) Start(ctx context.Context, r *commands.Request, deal Move[S]) error {
	return t.answer(ctx, r, domain.GameID(r.ID), func(s *slot[S]) (*committed[S], error) {
		done, err := t.deal(ctx, r, s, deal)
		return &done, err
	})
}

// deal stores a new game in its locked slot.
func (t *Table[S]) deal(ctx context.Context, r *commands.Request, s *slot[S], deal Move[S]) (committed[S], error) {
	step, err := t.bind(r, deal)(Game[S]{Header: domain.Header{ID: s.id, Kind: t.kind, Server: r.ServerID, Channel: r.Channel.ID}})
	if err != nil {
		return committed[S]{}, err
	}
	s.game, s.digest = nil, 0
	done, err := t.commit(ctx, r.Scope, s, r.Member.ID, step)
	if errors.Is(err, domain.ErrConflict) {
		return done, commands.ErrAnswered
	}
	return done, err
}

// Continue makes a move in an open game that has just been loaded, and posts its board anew. It
// returns ErrGone if the game turns out to have expired, and refuses if another move has just ended it.
func (t *Table[S]) Continue(ctx context.Context, r *commands.Request, loaded Game[S], move Move[S]) error {
	return t.answer(ctx, r, loaded.ID, func(s *slot[S]) (*committed[S], error) {
		if err := s.offerGame(loaded); err != nil {
			return nil, err
		}
		done, err := t.play(ctx, r, s, func(r *commands.Request, g Game[S]) (Step[S], error) {
			switch g.Ending {
			case domain.Unfinished:
				return move(r, g)
			case domain.TimedOut, domain.Lapsed, domain.Interrupted:
				return Step[S]{}, ErrGone
			}
			return Step[S]{}, errOver
		})
		return &done, err
	})
}

// FindOrStart makes a move in the game that has the active key. If there is none, it deals one first.
func (t *Table[S]) FindOrStart(ctx context.Context, r *commands.Request, key string, deal, move Move[S]) error {
	found, err := t.env.Store.FindActiveGames(ctx, key)
	if err != nil {
		return err
	}
	return t.ContinueOrStart(ctx, r, key, found[0], deal, move)
}

// ContinueOrStart is FindOrStart for a caller who has just looked: active is what they found, or the zero game.
func (t *Table[S]) ContinueOrStart(ctx context.Context, r *commands.Request, key string, active domain.StoredGame, deal, move Move[S]) error {
	for range attempts {
		g, err := t.Decode(r.ServerID, active)
		switch {
		case active.ID == 0:
			err = t.Start(ctx, r, deal.Then(move))
		case err == nil:
			err = t.Continue(ctx, r, g, move)
		}
		// A simultaneous request may have begun the game, and so taken the key, or a usage key of its name.
		taken, _ := errors.AsType[domain.ActiveKeyError](err)
		used, _ := errors.AsType[domain.UsageKeyError](err)
		switch {
		case errors.Is(err, ErrDamaged):
			if err := t.env.Store.SetAside(ctx, active.ID, r.Now.Add(SetAsideFor)); err != nil {
				return err
			}
		case taken.Key.Name != key && used.Key.Name != key && !errors.Is(err, ErrGone):
			return err
		}
		found, findErr := t.env.Store.FindActiveGames(ctx, key)
		active = found[0]
		if findErr != nil || used.Key.Name == key && active.ID == 0 {
			return cmp.Or(findErr, err)
		}
	}
	return errBusy
}

// answer runs work under a game's lock. If that returns a step and has not answered the request,
// the reply is a new message. New messages need no order, so it is sent without the lock.
func (t *Table[S]) answer(ctx context.Context, r *commands.Request, id domain.GameID, work func(*slot[S]) (*committed[S], error)) error {
	var held *slot[S]
	var done *committed[S]
	err := t.slots.locked(ctx, id, func(s *slot[S]) (err error) {
		held = s
		done, err = work(s)
		if err == nil && done != nil {
			t.planRedraw(s, *done, !t.answersPrivately(r, done.Step), r.Now)
		}
		return t.explain(r, s, err)
	})
	if errors.Is(err, errBusy) {
		// A move that never got its turn must not cost its player the game.
		t.env.Outages.Note()
	}
	switch {
	case err != nil || done == nil:
		return err
	case done.Next != nil:
		return t.Start(ctx, r, done.Next)
	}
	return t.replyAnew(ctx, r, held, done.Step)
}

// play makes a request's move on a locked slot.
func (t *Table[S]) play(ctx context.Context, r *commands.Request, s *slot[S], move Move[S]) (committed[S], error) {
	done, err := t.advance(ctx, r.Scope, s, r.Member.ID, t.bind(r, move))
	if err == nil && !done.changed {
		err = r.CheckUnplayed(ctx, t.env.Store)
	}
	return done, err
}

// bind returns a request's move as an update, which uses the request's key up.
func (t *Table[S]) bind(r *commands.Request, move Move[S]) update[S] {
	return func(g Game[S]) (Step[S], error) {
		step, err := move(r, g.renamed(r.Member))
		if !r.Muted {
			step.postIn = r.Channel.ID
		}
		if key, typed := r.UsageKey(); typed {
			step.Once = append([]domain.UsageKey{key}, step.Once...)
		}
		return step, err
	}
}

// explain turns a write that the store turned down into what the request's handler should see.
func (t *Table[S]) explain(r *commands.Request, s *slot[S], err error) error {
	if err == nil {
		return nil
	}
	key, _ := r.UsageKey()
	switch {
	case errors.Is(err, domain.UsageKeyError{Key: key}):
		s.game = nil
		return commands.ErrAnswered
	case errors.Is(err, domain.ErrTooManyGames):
		return errTooManyGames
	}
	return err
}
