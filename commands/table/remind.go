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
	// Remind returns the members who are due a ping, and the game once they have been sent one.
	Remind(g Game[S], now time.Time) (Game[S], []domain.UserID)
	// Reminded returns the game once the pings that were sent at one time were delivered at another.
	Reminded(g Game[S], sent, delivered time.Time) Game[S]
}

// Remind pings whoever is due a ping in a game. It stores the ping before it sends it, so that it
// is never sent twice, and again once it is delivered. The game is not locked in between.
func (t *Table[S]) Remind(ctx context.Context, due domain.DueGame) error {
	reminders, ok := t.rules.(Reminders[S])
	if !ok {
		return nil
	}
	sent := t.env.Now()
	var members []domain.UserID
	pinged, err := t.inBackground(ctx, due, sent, func(_ *slot[S], g Game[S]) Game[S] {
		g, members = reminders.Remind(g, sent)
		return g
	})
	switch {
	case err != nil:
		return err
	case members == nil:
		return t.env.Store.Postpone(ctx, due.ID)
	}

	posted, err := t.postReminder(ctx, pinged, members, sent)
	if errors.Is(err, commands.ErrUndeliverable) {
		return nil
	} else if err != nil {
		return err
	}
	delivered := t.env.Now()
	_, err = t.inBackground(ctx, due, delivered, func(s *slot[S], g Game[S]) Game[S] {
		t.noteMessage(s, g, posted, delivered)
		if g.Revision != pinged.Revision {
			t.redrawLater(s, g, delivered)
		} else {
			t.env.Redraws.Cancel(s.id)
		}
		return reminders.Reminded(g, sent, delivered)
	})
	return err
}

func (t *Table[S]) postReminder(ctx context.Context, g Game[S], members []domain.UserID, now time.Time) (domain.MessageID, error) {
	v, err := t.channelView(ctx, g, now)
	if err != nil {
		return 0, err
	}
	board, err := t.Draw(ctx, v, g)
	if err != nil {
		return 0, err
	}
	mentions := make([]string, len(members))
	for i, member := range members {
		mentions[i] = commands.Mention(member)
	}
	board.Content, board.Ping = v.Say(reminder, strings.Join(mentions, " ")), members
	return t.env.Sender.Post(ctx, g.Channel, fmt.Sprint("reminder ", g.ID, " ", g.Revision), board)
}
