package duel

import (
	"context"
	"errors"
	"time"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/engines/domain"
)

const rematchAction = "rematch"

var errAgreed = errors.New("both want a rematch")

// rematch notes the first player's offer on the finished board, and starts a new game at the second's.
func (d *Duel[M]) rematch(ctx context.Context, r *commands.Request) (commands.Reply, error) {
	var finished table.Game[State[M]]
	reply, err := d.Play(ctx, r, func(t *table.Turn[State[M]]) error {
		seat := t.SeatOf(r.Member.ID)
		switch {
		case seat < 0:
			return table.ErrNotPlaying
		case !t.Over() || !t.State.Accepted || Solo(&t.Game):
			return commands.ErrOutdated
		case r.Muted:
			return errMuted
		case !t.Seats[1-seat].Player.IsMember():
			return errRivalGone
		case r.Now.Unix() < t.State.Rematch[1-seat]:
			finished = t.Game
			return errAgreed
		case r.Now.Unix() < t.State.Rematch[seat]:
			return d.alreadyOffered(ctx, &t.Game)
		}
		t.State.Rematch, t.Redraw = [2]int64{}, true
		t.State.Rematch[seat] = r.Now.Add(rematchLimit).Unix()
		return nil
	})
	if !errors.Is(err, errAgreed) {
		return reply, err
	}
	return d.startRematch(ctx, r, &finished)
}

func rematchClaim(game domain.GameID) string { return "rematch " + commands.Number(game) }

func (d *Duel[M]) alreadyOffered(ctx context.Context, g *table.Game[State[M]]) error {
	switch begun, err := d.store.IsKeyUsed(ctx, rematchClaim(g.ID)); {
	case err != nil:
		return err
	case begun:
		return errRematchBegun
	}
	return errRematchOffered
}

func (d *Duel[M]) startRematch(ctx context.Context, r *commands.Request, finished *table.Game[State[M]]) (commands.Reply, error) {
	reply, err := d.Start(ctx, r, func(t *table.Turn[State[M]]) error {
		t.Once = []domain.UsageKey{{Name: rematchClaim(finished.ID), Expires: r.Now.Add(rematchLimit)}}
		t.Seats = []domain.Seat{finished.Seats[1], finished.Seats[0]}
		seat := t.SeatOf(r.Member.ID)
		t.Seats[seat].Name = r.Member.Name
		for _, seat := range t.Seats {
			hold(t, seat.Player)
		}
		t.State = State[M]{Match: d.match.Swapped(finished.State.Match), Accepted: true}
		// The other player, whose old seat this is, has waited since their offer.
		t.State.TurnBegan = time.Unix(finished.State.Rematch[seat], 0).Add(-rematchLimit).UnixMilli()
		t.State.beginTurn(seat, r.Now)
		return nil
	})
	if _, begun := errors.AsType[domain.UsageKeyError](err); begun {
		err = errRematchBegun
	}
	return reply, err
}
