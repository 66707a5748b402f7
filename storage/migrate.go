package storage

import (
	"context"
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"parlor/engines/domain"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// The table named parlor marks the database as ours, and holds its format, hash key and application.
const (
	createMeta = `CREATE TABLE IF NOT EXISTS parlor (name TEXT PRIMARY KEY, value TEXT NOT NULL)`
	getMeta    = `SELECT value FROM parlor WHERE name = $1`
	addMeta    = `INSERT INTO parlor (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING`
	setMeta    = `INSERT INTO parlor (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2`
)

func migrations() []string {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql") // fails only on a bad pattern
	return names
}

func migrationText(name string) string {
	text, _ := migrationFiles.ReadFile(name) // fails only for a file that is not embedded
	return string(text)
}

var tableStatement = regexp.MustCompile(`(?m)^(CREATE|DROP) TABLE (\w+)`)

// tablesOf lists the tables of a format, each after those that it refers to.
func tablesOf(format int) []string {
	tables := []string{metaTable}
	for _, name := range migrations()[:format] {
		for _, found := range tableStatement.FindAllStringSubmatch(migrationText(name), -1) {
			if verb, table := found[1], found[2]; verb == "CREATE" {
				tables = append(tables, table)
			} else {
				tables = slices.DeleteFunc(tables, func(known string) bool { return known == table })
			}
		}
	}
	return tables
}

// schemaVersion returns how many migrations have run, and refuses more than this release has.
func schemaVersion(q *querier) (version int, err error) {
	switch err := q.query(getMeta, "version").into(&version); {
	case errors.Is(err, domain.ErrNotFound):
		return 0, nil
	case err != nil:
		return 0, err
	case version > len(migrations()):
		return 0, fmt.Errorf("this database was written by a newer Parlor (format %d; this one reads up to %d), "+
			"and was left as it is: upgrade Parlor", version, len(migrations()))
	}
	return version, nil
}

// Upgrade says which step the upgrade of a database has come to, counting from 1.
type Upgrade struct{ Step, Steps int }

// migrate brings the database up to a format in one transaction, so processes that start together
// migrate once, and a failure leaves nothing half done.
func (s *Store) migrate(ctx context.Context, format int, report func(Upgrade)) error {
	// A database that is up to date opens without a write, even while it is locked or full.
	if version, err := schemaVersion(s.reader(ctx)); err != nil || version < format {
		if err := s.write(ctx, func(q *querier) error { return s.runMigrations(q, format, report) }); err != nil {
			return err
		}
	}
	return s.reader(ctx).query(getMeta, "key").into(&s.hashKey)
}

func (s *Store) runMigrations(q *querier, format int, report func(Upgrade)) error {
	adapt := s.prepareSchema(q)
	q.queue(createMeta)
	version, err := schemaVersion(q)
	if err != nil || version >= format {
		return err
	}
	s.isNew = version == 0
	var steps []string
	for _, name := range migrations()[version:format] {
		steps = slices.AppendSeq(steps, strings.SplitSeq(strings.TrimSuffix(adapt(migrationText(name)), ";\n"), ";\n"))
	}
	for i, step := range steps {
		q.queue(step)
		// A new database has no rows to wait for, and takes all its steps in one round trip.
		if s.isNew {
			continue
		}
		report(Upgrade{Step: i + 1, Steps: len(steps)})
		if err := q.flush(); err != nil {
			return fmt.Errorf("step %d of the upgrade from format %d: %w", i+1, version, err)
		}
	}
	q.queue(addMeta, "key", rand.Text())
	q.queue(setMeta, "version", strconv.Itoa(format))
	return nil
}
