// Package storage keeps games, results and settings in SQLite or PostgreSQL, with one SQL text
// for both. A write that has returned is on disk.
package storage

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"strconv"
	"strings"
	"time"
)

// backend is what differs between the two databases.
type backend interface {
	// reader runs statements outside any transaction.
	reader(context.Context) *querier
	// write runs work in a transaction, and then the statements that it has left queued. After an
	// error they may still be running, so what they set must not be read.
	write(context.Context, func(*querier) error) error
	// prepareSchema has a write wait for other processes that are migrating, and adapts a migration's text.
	prepareSchema(*querier) (adapt func(string) string)
	scrub(context.Context) error
	place() string
	pool() *sql.DB
	close() error
}

// Store is an open database. It is safe for concurrent use.
type Store struct {
	// Log is told of scheduled deletions.
	Log *slog.Logger

	backend
	hashKey []byte
	isNew   bool
	// purgeQueued is signalled when this process leaves work for Purge.
	purgeQueued chan struct{}
}

// Open opens, and if need be creates and migrates, a PostgreSQL URL or else an SQLite file.
func Open(ctx context.Context, location string) (*Store, error) {
	return OpenReporting(ctx, location, func(Upgrade) {})
}

// OpenReporting is Open, and reports each step of an upgrade as it begins.
func OpenReporting(ctx context.Context, location string, report func(Upgrade)) (*Store, error) {
	return openAt(ctx, location, len(migrations()), report)
}

// openAt migrates no further than a format.
func openAt(ctx context.Context, location string, format int, report func(Upgrade)) (*Store, error) {
	open := openSQLite
	if isPostgres(location) {
		open = openPostgres
	}
	opened, err := open(ctx, location)
	if err != nil {
		return nil, err
	}
	s := &Store{Log: slog.New(slog.DiscardHandler), backend: opened, purgeQueued: make(chan struct{}, 1)}
	if err := s.migrate(ctx, format, report); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func isPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// Place says where the database is: an absolute path, or a URL with no user or password.
func (s *Store) Place() string { return s.place() }

// IsNew reports whether Open found nothing there, and so began an empty database.
func (s *Store) IsNew() bool { return s.isNew }

// Close finishes the writes that are waiting and closes the database.
func (s *Store) Close() error { return s.close() }

// Check proves that the database takes writes, by making one.
func (s *Store) Check(ctx context.Context) error {
	return s.exec(ctx, setMeta, "checked", strconv.FormatInt(time.Now().UnixNano(), 10))
}

// exec is a write of one statement.
func (s *Store) exec(ctx context.Context, sql string, args ...any) error {
	return s.execOrFail(ctx, nil, sql, args...)
}

// execOrFail is a write of one conditional statement, which returns otherwise if it changes no row.
func (s *Store) execOrFail(ctx context.Context, otherwise error, sql string, args ...any) error {
	return s.write(ctx, func(q *querier) error {
		q.queueOrFail(otherwise, sql, args...)
		return nil
	})
}
