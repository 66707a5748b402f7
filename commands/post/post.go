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
	"parlor/engines/domain"
)

const (
	// A post that may have failed is sent again after retryAfter, but only while Discord still
	// remembers its nonce: after that, a missing post is better than a second one.
	retryAfter = 45 * time.Second
	nonceLife  = 150 * time.Second
	// A post dated more than misdatedDays ahead was made under a wrong clock.
	misdatedDays = 30
	// posters keep the courier busy across its round trips.
	posters = 8
)

// Poster makes the posts of its shards' servers.
type Poster struct {
	Hall    *table.Hall
	Courier commands.Courier
	Shards  domain.Shards
	Now     func() time.Time
}

// PostDue makes every post that is due. It keeps to the time that games have expired up to, since
// yesterday's abandoned games belong in the post.
func (p *Poster) PostDue(ctx context.Context, now time.Time) error {
	due, err := p.Hall.Store.ListDuePosts(ctx, p.Shards, p.Hall.Outages.Confirmed(now))
	if err != nil || len(due) == 0 {
		return err
	}
	// A game that cannot be ended holds up no post.
	if err := p.Hall.Sweep(ctx, now); errors.Is(err, domain.ErrUnavailable) {
		return err
	}
	var group errgroup.Group
	group.SetLimit(posters)
	for _, server := range due {
		group.Go(func() error {
			if err := commands.Guard(func() error { return p.post(ctx, server) }); !errors.Is(err, domain.ErrConflict) {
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

func (p *Poster) post(ctx context.Context, server domain.ServerID) error {
	store := p.Hall.Store
	r, err := p.Hall.Unasked(ctx, server, p.Hall.Outages.Confirmed(p.Now()))
	if err != nil {
		return err
	}
	post, err := store.FindPost(ctx, server)
	if err != nil || post.Channel == 0 || post.Due.After(r.Now) && post.Due.Sub(r.Now) <= domain.FurthestDue {
		return err
	}
	today := r.Today()
	if post.Day > today+misdatedDays {
		post.Day, post.Begun = today, time.Time{}
	}
	settle := func(read domain.DailyPost, next calendar.Day, refused bool) error {
		due := dueTime(r.Settings.Calendar, next, post.Hour)
		return store.AdvancePost(ctx, server, read, domain.DailyPost{Due: due, Day: read.Day, Refused: refused})
	}

	retrying := post.Day == today && r.Now.Sub(post.Begun) < nonceLife
	if !retrying && (post.Day >= today || r.Now.Before(dueTime(r.Settings.Calendar, today, post.Hour))) {
		return settle(post, max(post.Day+1, today), post.Refused)
	}
	message, err := compose(ctx, p.Hall, table.ViewFor(r, false))
	if err != nil {
		return err
	}
	if message.Embed == nil {
		return settle(post, today+1, post.Refused)
	}

	// The attempt is stored first, so that neither a restart nor another process repeats it.
	attempt := domain.DailyPost{Due: r.Now.Add(retryAfter), Day: today, Begun: r.Now}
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
	return settle(attempt, today+1, refused)
}
