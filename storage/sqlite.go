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

	sqlite3 "modernc.org/sqlite/lib"
)

const (
	// busyMillis of waiting for a lock leave time to apologise within Discord's three seconds.
	busyMillis = "1500"
	// Pragmas apply per connection, so they go in the address.
	pragmas = "_pragma=busy_timeout(" + busyMillis + ")&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)" +
		"&_pragma=secure_delete(1)&_pragma=temp_store(MEMORY)&_pragma=journal_size_limit(16777216)"
)

// sqliteBackend reads through a pool, and writes through one connection.
type sqliteBackend struct{ *writer }

func openSQLite(ctx context.Context, location string) (backend, error) {
	path, err := filepath.Abs(location)
	if err != nil {
		return nil, err
	}
	file, err := openFile(path)
	if err != nil {
		return nil, err
	}
	readers := newReadPool(file.newPool())
	if err := prepareFile(querierOn(ctx, readers.db), file); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), readers.db.Close(), file.handle.Close())
	}
	return &sqliteBackend{startWriter(file, readers)}, nil
}

// sqliteAddress escapes an absolute path, which the driver would otherwise cut at a ? or a #.
// mode=rw never creates the file. mode=ro would leave the -wal and -shm files behind.
func sqliteAddress(path string) string {
	// A Windows path needs the leading slash too.
	rooted := "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	return (&url.URL{Scheme: "file", Path: rooted, RawQuery: "mode=rw&" + pragmas}).String()
}

// prepareFile makes sure that the file is empty or ours, and only then changes anything about it.
func prepareFile(q *querier, file *sqliteFile) error {
	if err := checkOurs(q); err != nil {
		return err
	}
	// Switching to WAL ignores the busy timeout when another process is doing the same.
	var err error
	for range 50 {
		err = q.exec(`PRAGMA journal_mode = WAL`)
		if primaryCode(err) != sqlite3.SQLITE_BUSY {
			break
		}
		time.Sleep(20 * time.Millisecond)
	}
	if err != nil {
		return err
	}
	for _, suffix := range []string{"", "-wal", "-shm"} {
		// A restored copy may be readable by all. The error is ignored for file systems that have no modes.
		if info, err := os.Stat(file.path + suffix); err == nil {
			_ = os.Chmod(file.path+suffix, info.Mode()&ownerOnlyFile)
		}
	}
	return file.rememberLog(q)
}

func checkOurs(q *querier) error {
	var tables, ours int
	err := q.query(`SELECT count(*), count(*) FILTER (WHERE name = 'parlor') FROM sqlite_schema`).into(&tables, &ours)
	switch {
	case primaryCode(err) == sqlite3.SQLITE_NOTADB, err == nil && tables > 0 && ours == 0:
		return errors.New("this file is not a Parlor database, and was left as it is")
	case err == nil && ours > 0:
		_, err = schemaVersion(q)
	}
	return err
}

func (b *sqliteBackend) reader(ctx context.Context) *querier {
	return &querier{ctx: ctx, runner: b.readers}
}

func (b *sqliteBackend) prepareSchema(*querier) func(string) string {
	return func(migration string) string { return migration }
}

func (b *sqliteBackend) place() string { return b.file.path }
func (b *sqliteBackend) pool() *sql.DB { return b.readers.db }

func (b *sqliteBackend) close() error {
	stopped := b.stop()
	if !stopped {
		return nil
	}
	return errors.Join(b.checkFile(), b.readers.db.Close(), b.file.handle.Close())
}
