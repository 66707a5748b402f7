// Package card keeps live cards: public messages that the bot posts once and then edits in place.
//
// A write that changes what a card shows marks it in the same transaction, so no restart loses an
// edit and no reply waits for one. The Keeper draws marked cards anew, and calls Discord only for
// those that differ.
package card

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"time"

	"parlor/commands"
	"parlor/commands/view"
	"parlor/engines/domain"
)

const (
	// editGap is the least time between two edits in one server.
	editGap = 5 * time.Second
	// A look that fails is tried again after a wait that doubles, up to longestWait.
	longestWait = 5 * time.Minute
)

// Content is what a card should show. With no embed, the card is left as it is, or not posted.
type Content struct {
	commands.Message
	// Channel, if set, is where to post it.
	Channel domain.ChannelID
	// Late is whether it is too late to post it. It is still edited.
	Late bool
}

// Drawer draws the cards of one kind.
type Drawer func(ctx context.Context, v view.View, number int64) (Content, error)

// Store is what a Keeper reads and writes.
type Store interface {
	FindServer(context.Context, domain.ServerID) (domain.Server, error)
	ListDueCards(context.Context, domain.Shards, time.Time) ([]domain.Card, error)
	BeginCardLook(ctx context.Context, c domain.Card, until time.Time) error
	EndCardLook(ctx context.Context, c domain.Card, edited bool) error
}

// Keeper posts and edits the cards of its shards' servers.
type Keeper struct {
	Store   Store
	Sender  commands.MessageSender
	Shards  domain.Shards
	Now     func() time.Time
	Drawers map[string]Drawer
	// Unpaced waives editGap, for a Sender with no rate limit.
	Unpaced bool

	queue queue
}

// updateBatch looks at a server's cards until an edit begins the server's editGap.
func (k *Keeper) updateBatch(ctx context.Context, cards []domain.Card) error {
	for _, c := range cards {
		mustPause, err := k.look(ctx, c)
		switch {
		case err != nil && !errors.Is(err, domain.ErrConflict):
			return err
		case mustPause:
			return nil
		}
	}
	return nil
}

func (k *Keeper) look(ctx context.Context, c domain.Card) (mustPause bool, err error) {
	wait := min(editGap<<min(c.Tries, 10), longestWait)
	if err := k.Store.BeginCardLook(ctx, c, k.Now().Add(wait)); err != nil {
		return false, err
	}
	content, err := k.draw(ctx, c)
	if err != nil {
		return false, err
	}
	shown, err := k.send(ctx, c, content)
	shown.Due, shown.Tries = k.Now().Add(editGap), 0
	switch {
	case err == nil && k.Unpaced:
		shown.Due = k.Now()
	case errors.Is(err, commands.ErrUndeliverable):
		// A permission may come back, so a later change tries again, but ever more rarely.
		shown.Due, shown.Tries = k.Now().Add(wait), c.Tries+1
	case err != nil:
		return false, err
	}
	mustPause = c.Message != 0 && shown.Digest != c.Digest && !k.Unpaced
	return mustPause, k.Store.EndCardLook(ctx, shown, mustPause)
}

func (k *Keeper) draw(ctx context.Context, c domain.Card) (Content, error) {
	server, err := k.Store.FindServer(ctx, c.Server)
	if err != nil || k.Drawers[c.Kind] == nil {
		return Content{}, err
	}
	return k.Drawers[c.Kind](ctx, view.ForChannel(commands.Scope{Server: server, Now: k.Now()}), c.Number)
}

// send posts or edits a card if it differs, and returns it as it then stands.
func (k *Keeper) send(ctx context.Context, c domain.Card, content Content) (domain.Card, error) {
	digest := Digest(content.Message)
	channel := cmp.Or(content.Channel, c.Channel)
	switch {
	case content.Embed == nil, channel == 0, c.Message == 0 && content.Late:
		return c, nil
	case c.Message == 0:
		posted, err := k.Sender.Post(ctx, channel, fmt.Sprint("card ", c.CardID), content.Message)
		if err != nil {
			return c, err
		}
		c.Channel, c.Message = channel, posted
		// Discord may have answered a repeated post with the first one, which shows something older.
		if c.Tries > 0 {
			return c, nil
		}
	case digest != c.Digest || c.Tries > 0:
		if err := k.Sender.Edit(ctx, c.Channel, c.Message, content.Message); err != nil {
			return c, err
		}
	}
	c.Digest = digest
	return c, nil
}

// Digest returns the hash by which a card is known to show a message already.
func Digest(m commands.Message) int64 {
	hash := fnv.New64a()
	_ = json.NewEncoder(hash).Encode(m) // a message always encodes, and a hash takes any write
	return int64(hash.Sum64())
}
