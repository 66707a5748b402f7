package table

import (
	"cmp"
	"context"
	"errors"

	"parlor/commands"
	"parlor/engines/domain"
	"parlor/storage"
)

// Table holds every game of one kind.
type Table[S any] struct {
	about About
	rules Rules[S]
	hall  *Hall
	store *storage.Store
	slots slots[S]
}

// New adds a table to the hall.
func New[S any](hall *Hall, about About, rules Rules[S]) *Table[S] {
	t := &Table[S]{about: about, rules: rules, hall: hall, store: hall.Store}
	t.slots.byID = map[domain.GameID]*slot[S]{}
	hall.kinds = append(hall.kinds, t)
	return t
}

// About describes the game.
func (t *Table[S]) About() *About { return &t.about }

// Start begins a game and posts its board. The deal fills in the seats, the state and the holds.
func (t *Table[S]) Start(ctx context.Context, r *commands.Request, deal Move[S]) (commands.Reply, error) {
	s, err := t.slots.acquire(ctx, domain.GameID(r.ID))
	if err != nil {
		return commands.Reply{}, err
	}
	defer t.slots.release(s)
	turn := &Turn[S]{Request: r}
	turn.Header = domain.Header{ID: s.id, Kind: t.about.Name, Server: r.Server, Channel: r.Channel.ID}
	if err := deal(turn); err != nil {
		return commands.Reply{}, err
	}
	s.game, s.digest = nil, 0
	if _, err := t.commit(ctx, s, turn); errors.Is(err, domain.ErrConflict) {
		return commands.Reply{}, commands.ErrAnswered
	} else if err != nil {
		return commands.Reply{}, err
	}
	return t.post(ctx, s, turn)
}

// Continue makes a move in an open game and posts its board anew. It returns ErrGone if the
// game turns out to have expired, and refuses if another move has just ended it.
func (t *Table[S]) Continue(ctx context.Context, r *commands.Request, id domain.GameID, move Move[S]) (commands.Reply, error) {
	s, err := t.slots.acquire(ctx, id)
	if err != nil {
		return commands.Reply{}, t.busy()
	}
	defer t.slots.release(s)
	turn, err := t.advance(ctx, r, s, func(turn *Turn[S]) error {
		switch turn.Ending {
		case domain.Unfinished:
			return move(turn)
		case domain.TimedOut, domain.Lapsed, domain.Interrupted:
			return ErrGone
		}
		return errOver
	})
	if err != nil {
		return commands.Reply{}, err
	}
	return t.post(ctx, s, turn)
}

// Sit makes a move in the game that has the hold. If there is none, it deals one first.
func (t *Table[S]) Sit(ctx context.Context, r *commands.Request, hold string, deal, move Move[S]) (commands.Reply, error) {
	for range attempts {
		id, err := t.store.FindActiveGame(ctx, hold)
		switch {
		case err == nil:
			reply, err := t.Continue(ctx, r, id, move)
			if errors.Is(err, ErrDamaged) {
				err = cmp.Or(t.store.SetAside(ctx, id, r.Now.Add(setAsideFor)), ErrGone)
			}
			if !errors.Is(err, ErrGone) {
				return reply, err
			}
		case errors.Is(err, domain.ErrNotFound):
			reply, err := t.Start(ctx, r, deal.Then(move))
			if !errors.Is(err, domain.ActiveKeyError{Key: domain.ActiveKey{Name: hold, Player: r.Member.ID}}) {
				return reply, err
			}
		default:
			return commands.Reply{}, err
		}
	}
	return commands.Reply{}, errBusy
}

// Look returns a game as it is stored, without waiting for its moves.
func (t *Table[S]) Look(ctx context.Context, r *commands.Request, id domain.GameID) (*Game[S], error) {
	g, _, err := t.read(ctx, r, id)
	return g, err
}

// Named returns the game that a control's id names.
func (t *Table[S]) Named(ctx context.Context, r *commands.Request) (*Game[S], error) {
	id, err := r.Args.Number(0)
	if err != nil {
		return nil, err
	}
	return t.Look(ctx, r, domain.GameID(id))
}

// Show returns a game's board as a new private message.
func (t *Table[S]) Show(ctx context.Context, r *commands.Request, g *Game[S]) (commands.Reply, error) {
	board, err := t.rules.Draw(ctx, ViewFor(r, true), g)
	return commands.Reply{Mode: commands.Whisper, Message: board}, err
}

// post returns a board as a new message.
func (t *Table[S]) post(ctx context.Context, s *slot[S], turn *Turn[S]) (commands.Reply, error) {
	r := turn.Request
	private := turn.Whisper || r.Muted || t.rules.Private(&turn.Game)
	followUp := t.followUp(s, turn, !private)
	if private {
		reply, err := t.Show(ctx, r, &turn.Game)
		reply.Sent = followUp
		return reply, err
	}
	view := ViewFor(r, false)
	board, err := t.rules.Draw(ctx, view, &turn.Game)
	if err != nil {
		return commands.Reply{}, err
	}
	board.Ping = turn.Ping
	if turn.Instead {
		board.Embed.Description += "\n" + commands.Small(view.Say(underWay))
	}
	return commands.Reply{Mode: commands.Post, Message: board, NeedsID: !turn.Over(), Sent: func(id domain.MessageID, err error) {
		t.noteMessage(s, id, r.Now)
		followUp(id, err)
	}}, nil
}
