package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	// busyMillis of waiting for a lock leave time to apologise within Discord's three seconds.
	busyMillis = "1500"
	// Pragmas hold per connection, so they go in the address.
	pragmas = "_pragma=busy_timeout(" + busyMillis + ")&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)" +
		"&_pragma=secure_delete(1)&_pragma=temp_store(MEMORY)&_pragma=journal_size_limit(16777216)"
	// readers leaves connections free for moves while an export or a ranking is being read.
	readers = 4
	// drainPatience is short, since writes wait meanwhile and the next one can try again.
	drainPatience = 250 * time.Millisecond

	ownerOnlyFile   = 0o600
	ownerOnlyFolder = 0o700
)

// sqliteBackend reads through a pool, and writes through one connection.
type sqliteBackend struct {
	db         *sql.DB
	statements *prepared
	*writer
}

func openSQLite(ctx context.Context, path string) (backend, error) {
	address, err := sqliteAddress(path)
	if err != nil {
		return nil, err
	}
	if err := createPrivately(path); err != nil && !errors.Is(err, os.ErrExist) {
		return nil, err
	}
	db, err := sql.Open("sqlite", address)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(readers)
	db.SetMaxIdleConns(readers)
	if err := adopt(session{ctx, db}, path); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), db.Close())
	}
	return &sqliteBackend{db, &prepared{source: db}, startWriter(address, func() { drain(db) })}, nil
}

// drain closes a pool's connections, and waits a moment for those that are in use.
func drain(db *sql.DB) {
	db.SetMaxIdleConns(0)
	defer db.SetMaxIdleConns(readers)
	for began := time.Now(); db.Stats().OpenConnections > 0 && time.Since(began) < drainPatience; {
		time.Sleep(time.Millisecond)
	}
}

// sqliteAddress escapes a path, which the driver would otherwise cut at a ? or a #.
func sqliteAddress(path string) (string, error) {
	absolute, err := filepath.Abs(path)
	// A Windows path needs the leading slash too.
	rooted := "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/")
	return (&url.URL{Scheme: "file", Path: rooted, RawQuery: pragmas}).String(), err
}

// createPrivately makes a new empty file, whose permissions SQLite copies to its other files.
func createPrivately(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), ownerOnlyFolder); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, ownerOnlyFile)
	if err != nil {
		return err
	}
	return file.Close()
}

// adopt makes sure that the file is empty or ours, and only then changes anything about it.
func adopt(q session, path string) error {
	var tables, ours int
	err := q.query(`SELECT count(*), count(*) FILTER (WHERE name = 'parlor') FROM sqlite_schema`).into(&tables, &ours)
	switch {
	case hasCode(err, sqlite3.SQLITE_NOTADB), err == nil && tables > 0 && ours == 0:
		return errors.New("this file is not a Parlor database, and was left as it is")
	case err != nil:
		return err
	case ours > 0:
		if _, err := schemaVersion(q); err != nil {
			return err
		}
	}
	// Switching to WAL ignores the busy timeout when another process is doing the same.
	for range 50 {
		if err = q.exec(`PRAGMA journal_mode = WAL`); !hasCode(err, sqlite3.SQLITE_BUSY) {
			break
		}
		time.Sleep(20 * time.Millisecond)
	}
	if err != nil {
		return err
	}
	for _, suffix := range []string{"", "-wal", "-shm"} {
		// A restored copy may be readable by all. Where modes cannot be set, there are none to mend.
		if info, err := os.Stat(path + suffix); err == nil {
			_ = os.Chmod(path+suffix, info.Mode()&ownerOnlyFile)
		}
	}
	return nil
}

func hasCode(err error, code int) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && failure.Code()&0xff == code
}

// reader drops the deadline: reads never wait for a lock here, and the driver and database/sql
// would each start a goroutine per query to watch it.
func (b *sqliteBackend) reader(context.Context) session {
	return session{context.Background(), b.statements}
}

func (b *sqliteBackend) writeOne(ctx context.Context, work func(session) error) error {
	return b.write(ctx, work)
}

func (b *sqliteBackend) prepareSchema(session) (func(string) string, error) {
	return func(migration string) string { return migration }, nil
}

func (b *sqliteBackend) pool() *sql.DB { return b.db }

func (b *sqliteBackend) close() error {
	b.stop()
	return b.db.Close()
}
