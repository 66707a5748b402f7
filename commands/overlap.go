package commands

import (
	"context"
	"time"

	"parlor/engines/domain"
)

// KeyStore tells whether a usage key has been used.
type KeyStore interface {
	IsKeyUsed(ctx context.Context, name string) (bool, error)
}

// UsageKey returns the key that keeps two overlapping processes from both playing a typed move.
// A click has none, since its id names the turn that it is for.
func (r *Request) UsageKey() (key domain.UsageKey, typed bool) {
	if r.Type != SlashCommand && r.Type != ModalSubmit {
		return key, false
	}
	return domain.UsageKey{Name: "request " + Number(r.ID), Expires: r.Now.Add(time.Minute)}, true
}

// CheckUnplayed returns ErrAnswered if another process has played the request.
func (r *Request) CheckUnplayed(ctx context.Context, store KeyStore) error {
	key, typed := r.UsageKey()
	if !typed {
		return nil
	}
	used, err := store.IsKeyUsed(ctx, key.Name)
	if used {
		return ErrAnswered
	}
	return err
}
