package card

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"parlor/commands"
	"parlor/engines/domain"
)

// These use all of Discord's global limit while a look takes up to 0.4 s. Each post or edit brings
// a second look, which is an editor's.
const (
	posters = 16
	editors = 32
)

// batch names a server's due cards that are new, or those that are posted.
type batch struct {
	server domain.ServerID
	isNew  bool
}

// queue has batches take turns, in the order in which they fell due. New cards have turns of their
// own, so that they wait behind no edit.
type queue struct {
	// listing is held while the due cards are read.
	listing sync.Mutex
	// waiting holds each batch until its turn is over.
	waiting sync.Map
	// The first listing makes these.
	posting, editing *semaphore.Weighted
}

// UpdateDue brings the marked cards up to date, as far as each server's editGap allows. Calls may
// overlap, each taking the cards that no other has, so a slow card holds up no other server's.
func (k *Keeper) UpdateDue(ctx context.Context, now time.Time) error {
	due, err := k.takeDue(ctx, now)
	if err != nil {
		return err
	}
	var group errgroup.Group
	for b, cards := range due {
		turns := k.queue.editing
		if b.isNew {
			turns = k.queue.posting
		}
		group.Go(func() error {
			defer k.queue.waiting.Delete(b)
			if err := turns.Acquire(ctx, 1); err != nil {
				return err
			}
			defer turns.Release(1)
			return commands.Recover(func() error { return k.updateBatch(ctx, cards) })
		})
	}
	return group.Wait()
}

// takeDue queues the batches that are not waiting yet, and returns them.
func (k *Keeper) takeDue(ctx context.Context, now time.Time) (map[batch][]domain.Card, error) {
	q := &k.queue
	// Calls must not pile up on a database that is slow to answer.
	idle := q.listing.TryLock()
	if !idle {
		return nil, nil
	}
	defer q.listing.Unlock()
	if q.posting == nil {
		q.posting, q.editing = semaphore.NewWeighted(posters), semaphore.NewWeighted(editors)
	}
	cards, err := k.Store.ListDueCards(ctx, k.Shards, now)
	if err != nil {
		return nil, err
	}
	due := map[batch][]domain.Card{}
	for _, c := range cards {
		b := batch{c.Server, c.Message == 0}
		due[b] = append(due[b], c)
	}
	for b := range due {
		_, waiting := q.waiting.LoadOrStore(b, true)
		if waiting {
			delete(due, b)
		}
	}
	return due, nil
}
