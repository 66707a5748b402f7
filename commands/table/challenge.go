package table

import (
	"context"
	"fmt"
	"time"

	"parlor/engines/domain"
)

// A member is pinged by no challenge that follows maxUnaccepted from the same challenger within pingWindow.
const (
	maxUnaccepted = 2
	pingWindow    = time.Hour
)

// Challenge is one member's challenge to another, whatever the game and the channel.
type Challenge struct {
	Server   domain.ServerID
	From, To domain.UserID
	Made     time.Time
}

// ChallengeStore counts the challenges that have not been accepted.
type ChallengeStore interface {
	AddUse(ctx context.Context, use domain.UsageKey, now time.Time) (int, error)
	RemoveUse(context.Context, domain.UsageKey) error
}

// Count notes a challenge that has been made, and reports whether it may ping.
// A move leaves this to its table, by setting Effects.Challenge.
func (c Challenge) Count(ctx context.Context, store ChallengeStore) (mayPing bool, err error) {
	unaccepted, err := store.AddUse(ctx, c.use(), c.Made)
	return err == nil && unaccepted <= maxUnaccepted, err
}

// Uncount takes back a challenge that has been accepted.
// A move leaves this to its table, by setting Effects.Accepted.
func (c Challenge) Uncount(ctx context.Context, store ChallengeStore) error {
	return store.RemoveUse(ctx, c.use())
}

func (c Challenge) use() domain.UsageKey {
	return domain.UsageKey{Name: fmt.Sprint("challenge ", c.Server, c.From, c.To), Expires: c.Made.Add(pingWindow)}
}

// countChallenge returns whom a stored step pings. Its board is owed even if the count fails.
func (t *Table[S]) countChallenge(ctx context.Context, step Step[S]) []domain.UserID {
	if step.Challenge == nil {
		return nil
	}
	mayPing, err := step.Challenge.Count(ctx, t.env.Store)
	if err != nil {
		t.env.Log.Warn("cannot count a challenge", "game", step.Game.ID, "error", err)
	}
	if !mayPing {
		return nil
	}
	return []domain.UserID{step.Challenge.To}
}

// uncountChallenge takes back the challenge that a stored step accepted, if there is one.
func (t *Table[S]) uncountChallenge(ctx context.Context, step Step[S]) {
	if step.Accepted == nil {
		return
	}
	if err := step.Accepted.Uncount(ctx, t.env.Store); err != nil {
		t.env.Log.Warn("cannot note that a challenge was accepted", "game", step.Game.ID, "error", err)
	}
}
