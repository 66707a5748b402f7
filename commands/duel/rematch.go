package duel

import (
	"context"
	"time"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/engines/domain"
)

const rematchAction = "rematch"

// rematch notes the first player's offer on the finished board, and starts a new game at the second's.
func (d *Duel[M]) rematch(ctx context.Context, r *commands.Request) error {
	return d.Play(ctx, r, func(r *commands.Request, g Game[M]) (Step[M], error) {
		seat := g.SeatOf(r.Member.ID)
		switch {
		case seat < 0:
			return Step[M]{}, table.ErrNotPlaying
		case !g.Over() || !g.State.Accepted || Solo(g.Header):
			return Step[M]{}, commands.ErrOutdated
		case r.Muted:
			return Step[M]{}, errMuted
		case !g.Seats[1-seat].Player.IsMember():
			return Step[M]{}, errRivalGone
		case r.Now.Unix() < g.State.Rematch[1-seat]:
			return Step[M]{Game: g, Next: d.dealRematch(g, seat)}, nil
		case r.Now.Unix() < g.State.Rematch[seat]:
			return Step[M]{}, d.alreadyOffered(ctx, g.ID)
		}
		g.State.Rematch = [2]int64{}
		g.State.Rematch[seat] = r.Now.Add(rematchLimit).Unix()
		return Step[M]{Game: g}, nil
	})
}

func rematchKey(game domain.GameID) string { return "rematch " + commands.Number(game) }

func (d *Duel[M]) alreadyOffered(ctx context.Context, finished domain.GameID) error {
	switch begun, err := d.store.IsKeyUsed(ctx, rematchKey(finished)); {
	case err != nil:
		return err
	case begun:
		return errRematchBegun
	}
	return errRematchOffered
}

// dealRematch returns the deal of a rematch that the given seat of the finished game has agreed to.
func (d *Duel[M]) dealRematch(finished Game[M], agreed int) Move[M] {
	return func(r *commands.Request, g Game[M]) (Step[M], error) {
		offered := time.Unix(finished.State.Rematch[1-agreed], 0).Add(-rematchLimit)
		g.Seats = []domain.Seat{finished.Seats[1], finished.Seats[0]}
		g.State = State[M]{Match: d.match.Rematch(finished.State.Match), Accepted: true, TurnBegan: offered.UnixMilli()}
		g.State.beginTurn(g.SeatOf(r.Member.ID), r.Now)
		return Step[M]{Game: g, Effects: table.Effects{
			Once:       []domain.UsageKey{{Name: rematchKey(finished.ID), Expires: r.Now.Add(rematchLimit)}},
			ActiveKeys: []domain.ActiveKey{activeKey(g.Header, g.Seats[0].Player), activeKey(g.Header, g.Seats[1].Player)},
		}}, nil
	}
}
