package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/jackc/pgx/v5/stdlib"
)

// openExisting opens a Parlor database of any format up to this release's. It neither creates nor
// migrates one.
func openExisting(ctx context.Context, location string) (*sql.DB, error) {
	db, err := connectExisting(location)
	if err != nil {
		return nil, err
	}
	if _, err := schemaVersion(querierOn(ctx, db)); err != nil {
		// This query can be rejected only for want of our table.
		if isQueryBug(err) {
			err = errors.New("it has no table named parlor")
		}
		return nil, errors.Join(fmt.Errorf("cannot read it as a Parlor database: %w", err), db.Close())
	}
	return db, nil
}

func connectExisting(location string) (*sql.DB, error) {
	if isPostgres(location) {
		config, err := parsePostgres(location)
		if err != nil {
			return nil, err
		}
		return stdlib.OpenDB(*config.ConnConfig), nil
	}
	path, err := filepath.Abs(location)
	if err != nil {
		return nil, err
	}
	switch info, err := os.Stat(path); {
	case errors.Is(err, os.ErrNotExist):
		return nil, fmt.Errorf("there is no database at %s", path)
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errFolder(path)
	}
	return sql.Open("sqlite", sqliteAddress(path))
}
