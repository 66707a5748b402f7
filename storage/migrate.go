package storage

import (
	"context"
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// The table named parlor marks the database as ours, and holds its format version and hash key.
const (
	createMeta = `CREATE TABLE IF NOT EXISTS parlor (name TEXT PRIMARY KEY, value TEXT NOT NULL)`
	getMeta    = `SELECT value FROM parlor WHERE name = $1`
	setMeta    = `INSERT INTO parlor VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2`
)

func migrations() []string {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql") // fails only on a bad pattern
	return names
}

// schemaVersion returns how many migrations have run, and refuses more than this release has.
func schemaVersion(q session) (version int, err error) {
	switch err := q.query(getMeta, "version").into(&version); {
	case errors.Is(err, ErrNotFound):
		return 0, nil
	case err != nil:
		return 0, err
	case version > len(migrations()):
		return 0, fmt.Errorf("this database was written by a newer Parlor (format %d; this one reads up to %d), "+
			"and was left as it is: upgrade Parlor", version, len(migrations()))
	}
	return version, nil
}

// migrate brings the database up to date in one transaction, so processes that start together
// migrate once, and a failure leaves nothing half done.
func (s *Store) migrate(ctx context.Context) error {
	// A database that is up to date opens without a write, even while it is locked or full.
	if version, err := schemaVersion(s.reader(ctx)); err != nil || version < len(migrations()) {
		if err := s.write(ctx, s.runMigrations); err != nil {
			return err
		}
	}
	return s.reader(ctx).query(getMeta, "key").into(&s.hashKey)
}

func (s *Store) runMigrations(q session) error {
	adapt, err := s.prepareSchema(q)
	if err != nil {
		return err
	}
	if err := q.exec(createMeta); err != nil {
		return err
	}
	version, err := schemaVersion(q)
	if err != nil {
		return err
	}
	for _, name := range migrations()[version:] {
		migration, err := migrationFiles.ReadFile(name)
		if err != nil {
			return err
		}
		if err := q.exec(adapt(string(migration))); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	if err := q.exec(`INSERT INTO parlor VALUES ('key', $1) ON CONFLICT DO NOTHING`, rand.Text()); err != nil {
		return err
	}
	return q.exec(setMeta, "version", strconv.Itoa(len(migrations())))
}
