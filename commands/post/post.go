// Package post makes each server's daily post.
package post

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/sweep"
	"parlor/commands/view"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
)

const (
	// A post that may have failed is sent again after retryAfter, but only while Discord still
	// remembers its nonce: after that, a missing post is better than a second one.
	retryAfter = 45 * time.Second
	nonceLife  = 150 * time.Second
	// quietFor is how long posts go on without news: a week, with room for a change of hour.
	quietFor = (7*24 + 12) * time.Hour
	// A post dated more than misdatedDays ahead was made under a wrong clock.
	misdatedDays = 30
	// posters keep the sender busy across its round trips.
	posters = 8
)

// Store is what a Poster reads and writes.
type Store interface {
	ListDuePosts(context.Context, domain.Shards, time.Time) ([]domain.ServerID, error)
	FindServer(context.Context, domain.ServerID) (domain.Server, error)
	FindPost(context.Context, domain.ServerID) (domain.DailyPost, error)
	AdvancePost(ctx context.Context, id domain.ServerID, read, next domain.DailyPost) error
	FindLeaders(ctx context.Context, places int, boards ...league.Leaderboard) ([][]league.Standing, error)
}

// Poster makes the posts of its Sweeper's servers.
type Poster struct {
	Store   Store
	Games   games.Registry
	Sweeper *sweep.Sweeper
	Sender  commands.MessageSender
	Now     func() time.Time
}

// PostDue makes every post that is due. It keeps to the time that games have expired up to, since
// yesterday's abandoned games belong in the post.
func (p *Poster) PostDue(ctx context.Context, now time.Time) error {
	due, err := p.Store.ListDuePosts(ctx, p.Sweeper.Shards, p.Sweeper.Outages.ConfirmedUntil(now))
	if err != nil || len(due) == 0 {
		return err
	}
	// A game that cannot be ended holds up no post.
	if err := p.Sweeper.Expire(ctx, now); errors.Is(err, domain.ErrUnavailable) {
		return err
	}
	var group errgroup.Group
	group.SetLimit(posters)
	for _, server := range due {
		group.Go(func() error {
			if err := commands.Recover(func() error { return p.post(ctx, server) }); !errors.Is(err, domain.ErrConflict) {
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

// invitesOnAQuietDay reports whether a post with no news is made. It is not if the channel was set
// after its time, since that has posted an invitation already.
func invitesOnAQuietDay(post domain.DailyPost, due time.Time) bool {
	return post.Active.Before(due) && due.Sub(post.Active) < quietFor
}

func (p *Poster) post(ctx context.Context, server domain.ServerID) error {
	settings, err := p.Store.FindServer(ctx, server)
	scope := commands.Scope{Server: settings, Now: p.Sweeper.Outages.ConfirmedUntil(p.Now())}
	if err != nil {
		return err
	}
	post, err := p.Store.FindPost(ctx, server)
	if err != nil || post.Channel == 0 || post.Due.After(scope.Now) && post.Due.Sub(scope.Now) <= domain.FurthestDue {
		return err
	}
	today := scope.Today()
	if post.Day > today+misdatedDays {
		post.Day, post.Begun = today, time.Time{}
	}
	settle := func(read domain.DailyPost, next calendar.Day, refused bool) error {
		due := dueTime(scope.Server.Calendar, next, post.Hour)
		return p.Store.AdvancePost(ctx, server, read, domain.DailyPost{Due: due, Day: read.Day, Active: read.Active, Refused: refused})
	}

	retrying := post.Day == today && scope.Now.Sub(post.Begun) < nonceLife
	if !retrying && (post.Day >= today || scope.Now.Before(dueTime(scope.Server.Calendar, today, post.Hour))) {
		return settle(post, max(post.Day+1, today), post.Refused)
	}
	v := view.ForChannel(scope)
	n, err := p.gather(ctx, v, today)
	if err != nil {
		return err
	}
	if n.lines != nil {
		post.Active = scope.Now
	} else if !invitesOnAQuietDay(post, dueTime(scope.Server.Calendar, today, post.Hour)) {
		return settle(post, today+1, post.Refused)
	}

	// The attempt is stored first, so that neither a restart nor another process repeats it.
	attempt := domain.DailyPost{Due: scope.Now.Add(retryAfter), Day: today, Begun: scope.Now, Active: post.Active}
	if retrying {
		attempt.Begun = post.Begun
	}
	if err := p.Store.AdvancePost(ctx, server, post, attempt); err != nil {
		return err
	}
	_, err = p.Sender.Post(ctx, post.Channel, commands.Number(server)+"."+commands.Number(today), n.draw(v, today, post.Role))
	refused := errors.Is(err, commands.ErrUndeliverable)
	if err != nil && !refused {
		return err
	}
	return settle(attempt, today+1, refused)
}
