package commands

import (
	"context"
	"time"

	"parlor/engines/domain"
	"parlor/storage"
)

// Claim keeps two processes that overlap from both playing a typed move.
// A click needs none, as its id names the turn that it is for.
func (r *Request) Claim() (claim domain.UsageKey, typed bool) {
	if r.Kind != Slash && r.Kind != Submit {
		return claim, false
	}
	return domain.UsageKey{Name: "request " + Number(r.ID), Expires: r.Now.Add(time.Minute)}, true
}

// Unclaimed returns ErrAnswered if another process has played the request.
func (r *Request) Unclaimed(ctx context.Context, store *storage.Store) error {
	claim, typed := r.Claim()
	if !typed {
		return nil
	}
	taken, err := store.IsKeyUsed(ctx, claim.Name)
	if taken {
		return ErrAnswered
	}
	return err
}
