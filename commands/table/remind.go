package table

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"parlor/commands"
	"parlor/engines/domain"
)

// Reminders is implemented by Rules that ping a player before their time can run out.
type Reminders[S any] interface {
	// Remind returns the members who are due a ping, and notes in the game that they were sent one.
	Remind(g *Game[S], now time.Time) []domain.UserID
	// Reminded notes that the pings which were sent at one time were delivered at another.
	Reminded(g *Game[S], sent, delivered time.Time)
}

// Remind pings the players who are keeping another waiting.
func (h *Hall) Remind(ctx context.Context, now time.Time) error {
	return h.eachDue(ctx, now, func(g domain.DueGame) error {
		kind, err := h.Kind(g.Kind)
		if err != nil {
			return nil // Sweep sets it aside
		}
		return kind.remind(ctx, g)
	})
}

// remind stores a ping before it sends it, so that it is never sent twice, and again once it is
// delivered. The game is not locked in between.
func (t *Table[S]) remind(ctx context.Context, due domain.DueGame) error {
	reminders, ok := t.rules.(Reminders[S])
	if !ok {
		return nil
	}
	sent := t.hall.Outages.now()
	r, err := t.hall.Unasked(ctx, due.Server, sent)
	if err != nil {
		return err
	}
	pinged, err := t.unasked(ctx, r, due.ID, func(turn *Turn[S]) error {
		turn.Ping = reminders.Remind(&turn.Game, sent)
		return nil
	})
	switch {
	case errors.Is(err, ErrDamaged):
		return nil // Sweep sets it aside
	case err != nil:
		return err
	case pinged.Ping == nil:
		return t.store.Postpone(ctx, due.ID)
	}

	posted, err := t.postReminder(ctx, r, pinged)
	if errors.Is(err, commands.ErrUndeliverable) {
		return nil
	} else if err != nil {
		return err
	}
	r.Now = t.hall.Outages.now()
	_, err = t.unasked(ctx, r, due.ID, func(turn *Turn[S]) error {
		t.noteMessage(turn.slot, posted, r.Now)
		if turn.Revision != pinged.Revision {
			t.markOutdated(turn.slot, &turn.Game, r.Now)
		}
		reminders.Reminded(&turn.Game, sent, r.Now)
		return nil
	})
	return err
}

func (t *Table[S]) postReminder(ctx context.Context, r *commands.Request, turn *Turn[S]) (domain.MessageID, error) {
	view := ViewFor(r, false)
	board, err := t.rules.Draw(ctx, view, &turn.Game)
	if err != nil {
		return 0, err
	}
	mentions := make([]string, len(turn.Ping))
	for i, member := range turn.Ping {
		mentions[i] = commands.Mention(member)
	}
	board.Content, board.Ping = view.Say(reminder, strings.Join(mentions, " ")), turn.Ping
	return t.hall.courier.Post(ctx, turn.Channel, fmt.Sprint("reminder ", turn.ID, " ", turn.Revision), board)
}
