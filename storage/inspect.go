package storage

import (
	"context"
	"errors"
	"path/filepath"
	"strconv"
	"time"
)

// Inspection is what Inspect finds.
type Inspection struct {
	// Place is an absolute path, or a URL with no user or password.
	Place string
	// Format is the database's, and Latest the one that this release migrates to.
	Format, Latest int
	// Application is the Discord application that owns the database, or 0 if none does yet.
	Application int64
	// RoundTrip is how long one write and one read took.
	RoundTrip time.Duration
}

// CheckOwner fails with ErrOtherApplication if the database is another application's.
func (i Inspection) CheckOwner(id int64) error {
	if i.Application != 0 && i.Application != id {
		return otherApplication(strconv.FormatInt(i.Application, 10), id)
	}
	return nil
}

// Inspect describes a database, which may be in use. It neither creates, migrates nor claims one:
// its only write is the one that Store.Check makes.
func Inspect(ctx context.Context, location string) (Inspection, error) {
	db, err := openExisting(ctx, location)
	if err != nil {
		return Inspection{}, err
	}
	defer db.Close()
	found, q := Inspection{Latest: len(migrations())}, querierOn(ctx, db)
	if found.Place, err = placeOf(location); err != nil {
		return Inspection{}, err
	}
	if found.Format, err = schemaVersion(q); err != nil {
		return Inspection{}, err
	}
	start := time.Now()
	err = errors.Join(
		q.exec(setMeta, "checked", strconv.FormatInt(start.UnixNano(), 10)),
		q.query(getMeta, applicationKey).intoIfAny(&found.Application))
	found.RoundTrip = time.Since(start)
	return found, err
}

func placeOf(location string) (string, error) {
	if !isPostgres(location) {
		return filepath.Abs(location)
	}
	config, err := parsePostgres(location)
	if err != nil {
		return "", err
	}
	return postgresPlace(config), nil
}
