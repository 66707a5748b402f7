// Package post makes each server's daily post.
package post

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/engines/calendar"
	"parlor/storage"
)

const (
	// A post that may have failed is sent again after retryAfter, but only while Discord still
	// remembers its nonce: after that, a missing post is better than a second one.
	retryAfter = 45 * time.Second
	nonceLife  = 150 * time.Second
	// posters keep the courier busy across its round trips.
	posters = 8
)

// Poster makes the posts of its shards' servers.
type Poster struct {
	Hall    *table.Hall
	Courier commands.Courier
	Shards  storage.Shards
	Now     func() time.Time
}

// PostDue makes every post that is due.
func (p *Poster) PostDue(ctx context.Context) error {
	due, err := p.Hall.Store.DuePosts(ctx, p.Shards, p.Now())
	if err != nil || len(due) == 0 {
		return err
	}
	// Yesterday's abandoned games belong in the post, but one that cannot be ended holds up none.
	if err := p.Hall.Sweep(ctx, p.Now()); errors.Is(err, storage.ErrUnavailable) {
		return err
	}
	var group errgroup.Group
	group.SetLimit(posters)
	for _, server := range due {
		group.Go(func() error {
			if err := commands.Guard(func() error { return p.post(ctx, server) }); !errors.Is(err, storage.ErrConflict) {
				return err
			}
			return nil
		})
	}
	return group.Wait()
}

// dueTime is the day's hour, or when the day before closes if that is later.
func dueTime(c calendar.Calendar, day calendar.Day, hour int) time.Time {
	if closes := c.Close(day - 1); closes.After(c.At(day, hour)) {
		return closes
	}
	return c.At(day, hour)
}

func (p *Poster) post(ctx context.Context, server storage.ServerID) error {
	store := p.Hall.Store
	r, err := p.Hall.Unasked(ctx, server, p.Now())
	if err != nil {
		return err
	}
	post, err := store.Post(ctx, server)
	if err != nil || post.Channel == 0 || post.Due.After(r.Now) {
		return err
	}
	today := r.Today()
	settle := func(read storage.Post, day calendar.Day, refused bool) error {
		next := dueTime(r.Settings.Calendar, max(day+1, today), post.Hour)
		return store.AdvancePost(ctx, server, read, storage.Post{Due: next, Day: day, Refused: refused})
	}

	retrying := post.Day == today && r.Now.Sub(post.Begun) < nonceLife
	if !retrying && (post.Day >= today || r.Now.Before(dueTime(r.Settings.Calendar, today, post.Hour))) {
		return settle(post, post.Day, post.Refused)
	}
	message, err := compose(ctx, p.Hall, table.ViewFor(r, false))
	if err != nil {
		return err
	}
	if message.Embed == nil {
		return settle(post, today, post.Refused)
	}

	// The attempt is stored first, so that neither a restart nor another process repeats it.
	attempt := storage.Post{Due: r.Now.Add(retryAfter), Day: today, Begun: r.Now}
	if retrying {
		attempt.Begun = post.Begun
	}
	if err := store.AdvancePost(ctx, server, post, attempt); err != nil {
		return err
	}
	_, err = p.Courier.Post(ctx, post.Channel, commands.Number(server)+"."+commands.Number(today), message)
	refused := errors.Is(err, commands.ErrUndeliverable)
	if err != nil && !refused {
		return err
	}
	return settle(attempt, today, refused)
}
