package table

import (
	"cmp"
	"context"
	"time"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/domain"
)

// redrawDelay gives the players a moment to redraw a board themselves, at no extra call.
const redrawDelay = 3 * time.Second

// planRedraw sees to it that the newest public board shows a step: by the reply if that goes to
// the newest board, and otherwise by an edit.
func (t *Table[S]) planRedraw(s *slot[S], done committed[S], replyIsNewest bool, now time.Time) {
	switch {
	case replyIsNewest && done.Next == nil:
		t.env.Redraws.Cancel(s.id)
	case done.changed && !done.Hidden:
		t.redrawLater(s, done.Game, now.Add(redrawDelay))
	}
}

// redrawLater has a game's newest public board edited, if it has one.
func (t *Table[S]) redrawLater(s *slot[S], g Game[S], due time.Time) {
	server := g.Server
	if s.newestMessage() == 0 || t.rules.IsPrivate(g) {
		return
	}
	t.env.Redraws.Put(s.id, due, func(ctx context.Context, now time.Time) error {
		if err := t.redraw(ctx, server, s, now); !IsUnreadable(err) {
			return err
		}
		return nil
	})
}

// noteMessage takes a public board as the game's newest, unless a newer one is known, and has the
// older of the two shrunk. The next move stores the newest or, if none comes soon, a write of its own.
func (t *Table[S]) noteMessage(s *slot[S], g Game[S], message domain.MessageID, now time.Time) {
	known := s.offerMessage(message)
	if older := min(known, message); older != 0 && known != message {
		t.shrinkLater(g, older, now)
	}
	if message > known {
		t.env.NewMessages.Put(s.id, now.Add(redrawDelay), func(ctx context.Context, _ time.Time) error {
			return t.env.Store.SetMessage(ctx, s.id, message)
		})
	}
}

// redraw edits the newest board without holding up its game. The edit may overwrite the update of a move
// made meanwhile, so it is repeated until the game has stood still.
func (t *Table[S]) redraw(ctx context.Context, server domain.ServerID, s *slot[S], now time.Time) error {
	var drawn int64
	var edited domain.MessageID
	for range attempts {
		g, err := t.Load(ctx, server, s.id)
		if err != nil {
			return err
		}
		newest := max(s.newestMessage(), g.Message)
		if edited != 0 && edited != newest {
			// The edit may have undone that board's shrinking.
			t.shrinkLater(g, edited, now)
		}
		if g.Revision == drawn {
			return nil
		}
		v, err := t.channelView(ctx, g, now)
		if err != nil {
			return err
		}
		board, err := t.Draw(ctx, v, g)
		if err != nil {
			return err
		}
		if err := t.env.Sender.Edit(ctx, g.Channel, newest, board); err != nil {
			return err
		}
		drawn, edited = g.Revision, newest
	}
	// The last edit may have overwritten a move too, so the queue has to try again.
	return errBusy
}

// channelView returns the view of a game's channel. A direct message follows its one player's language.
func (t *Table[S]) channelView(ctx context.Context, g Game[S], now time.Time) (view.View, error) {
	player := domain.Nobody
	if g.Server.IsDirectMessage() {
		player = g.Seats[0].Player
	}
	settings, server, err := t.env.Store.FindPreferences(ctx, player, g.Server)
	v := view.ForChannel(commands.Scope{Server: server, Now: now})
	v.Language = cmp.Or(text.Language(settings[commands.LanguageSetting]), v.Language)
	return v, err
}
