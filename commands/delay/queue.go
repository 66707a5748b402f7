// Package delay runs jobs a little later and in the background, so that no reply waits for them.
package delay

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/commands"
	"parlor/engines/domain"
)

const (
	// workers keep the sender busy across its round trips.
	workers = 8
	// A job that fails is tried again after retryAfter. It is dropped after mostFailures,
	// not counting those while the database is down.
	retryAfter   = 3 * time.Second
	mostFailures = 5
)

// Job is work that is safe to repeat.
type Job func(ctx context.Context, now time.Time) error

// Queue holds at most one job for each key. It is kept in memory only. The zero value is empty.
type Queue[K comparable] struct {
	mu      sync.Mutex
	waiting map[K]entry
}

type entry struct {
	job      Job
	due      time.Time
	failures int
}

// Put replaces the key's job.
func (q *Queue[K]) Put(key K, due time.Time, job Job) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.waiting == nil {
		q.waiting = map[K]entry{}
	}
	q.waiting[key] = entry{job: job, due: due}
}

// Cancel drops the key's job, unless it has begun.
func (q *Queue[K]) Cancel(key K) {
	q.mu.Lock()
	defer q.mu.Unlock()
	delete(q.waiting, key)
}

// RunDue runs the jobs that are due, and returns when they have ended.
func (q *Queue[K]) RunDue(ctx context.Context, now time.Time) error {
	var group errgroup.Group
	group.SetLimit(workers)
	for key, e := range q.takeDue(now) {
		group.Go(func() error {
			err := commands.Recover(func() error { return e.job(ctx, now) })
			if err == nil || errors.Is(err, commands.ErrUndeliverable) {
				return nil
			}
			if !errors.Is(err, domain.ErrUnavailable) {
				e.failures++
			}
			q.retry(key, e, now)
			return err
		})
	}
	return group.Wait()
}

func (q *Queue[K]) takeDue(now time.Time) map[K]entry {
	q.mu.Lock()
	defer q.mu.Unlock()
	due := map[K]entry{}
	for key, e := range q.waiting {
		if !now.Before(e.due) || e.due.Sub(now) > domain.FurthestDue {
			due[key] = e
			delete(q.waiting, key)
		}
	}
	return due
}

// retry puts a job back, unless a newer one has taken its place.
func (q *Queue[K]) retry(key K, e entry, now time.Time) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if _, replaced := q.waiting[key]; !replaced && e.failures < mostFailures {
		e.due = now.Add(retryAfter)
		q.waiting[key] = e
	}
}
