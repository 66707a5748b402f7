package domain

import (
	"errors"
	"time"
)

// UsageKey counts how often something is done until it expires. Only a keyed hash of its name is
// stored, so it can outlive the deletion of the player whom it names.
type UsageKey struct {
	Name    string
	Expires time.Time
}

// UsageKeyError means that something allowed once was done before.
type UsageKeyError struct{ Key UsageKey }

func (e UsageKeyError) Error() string { return "already claimed" }

// MaxOpenGames is how many games one player may have open, in all servers together.
const MaxOpenGames = 25

// ErrTooManyGames means that a player already has MaxOpenGames.
var ErrTooManyGames = errors.New("too many open games")

// ActiveKey is something that only one open game can have. The game frees it when it ends.
type ActiveKey struct {
	Name   string
	Player UserID
}

// ActiveKeyError means that another game has the hold.
type ActiveKeyError struct{ Key ActiveKey }

func (e ActiveKeyError) Error() string { return "held by another game" }
