package domain

import "errors"

var (
	// ErrUnavailable wraps every failure of the database itself, but no mistake in a query. After
	// one, a write may or may not have been committed, but never in part.
	ErrUnavailable = errors.New("database")
	// ErrUnreadable wraps a stored value that is not of its column's type.
	ErrUnreadable = errors.New("damaged row")
	// ErrNotFound means that what was asked for is not stored.
	ErrNotFound = errors.New("not found")
	// ErrConflict means that another writer came first, and nothing was written.
	ErrConflict = errors.New("changed meanwhile")
)
