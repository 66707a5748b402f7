package domain

import (
	"errors"
	"time"
)

// ActiveKey is a name that only one open game can have at a time, such as "this member's
// tic-tac-toe in this channel". The game frees it when it ends.
type ActiveKey struct {
	Name string
	// Player is whose MaxOpenGames the key counts towards.
	Player UserID
}

// ActiveKeyError means that another open game has the key.
type ActiveKeyError struct{ Key ActiveKey }

func (e ActiveKeyError) Error() string { return "another open game has the key" }

// MaxOpenGames is how many games one player may have open, in all servers together.
const MaxOpenGames = 25

// ErrTooManyGames means that a player already has MaxOpenGames.
var ErrTooManyGames = errors.New("too many open games")

// UsageKey is a name whose uses are counted until it expires, such as "this member's try at today's
// puzzle". Only a keyed hash of the name is stored, so it can outlive the deletion of that player.
type UsageKey struct {
	Name    string
	Expires time.Time
}

// UsageKeyError means that a key which may be used once was used before.
type UsageKeyError struct{ Key UsageKey }

func (e UsageKeyError) Error() string { return "the key was used before" }
