package storage

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"parlor/engines/domain"
)

var (
	// postgresQueryBug matches the SQLSTATEs of a statement that is wrong in itself: its features,
	// cardinality, data, constraints, syntax or parameters.
	postgresQueryBug = regexp.MustCompile(`^(0A|21|22|23|42|08P01)`)
	// argumentBug matches what database/sql and the drivers say of bad arguments, with no type.
	argumentBug = regexp.MustCompile(`converting argument|missing (named )?argument|expected \d+ arguments`)
)

const postgresNoPrivilege = "42501"

// classify marks a statement's error as ErrUnavailable, unless the mistake is Parlor's own.
func classify(err error) error {
	if err != nil && isQueryBug(err) {
		return fmt.Errorf("a bug in a query: %w", err)
	}
	return unavailable(err)
}

func isQueryBug(err error) bool {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return postgresQueryBug.MatchString(refusal.Code) && refusal.Code != postgresNoPrivilege
	}
	switch primaryCode(err) {
	case sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_RANGE, sqlite3.SQLITE_TOOBIG:
		return true
	}
	return argumentBug.MatchString(err.Error())
}

// unavailable marks a failure of the database itself, and adds the cause where SQLite gives a number.
func unavailable(err error) error {
	if err == nil || errors.Is(err, domain.ErrUnavailable) {
		return err
	}
	switch code := extendedCode(err); code {
	case sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC, sqlite3.SQLITE_IOERR_TRUNCATE, sqlite3.SQLITE_IOERR_SHMSIZE:
		err = fmt.Errorf("the disk is full, over its quota or failing: %w", err)
	case sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY_DIRECTORY:
		err = fmt.Errorf("this user cannot write to the file's folder, or to the -wal and -shm files in it: %w", err)
	}
	return fmt.Errorf("%w: %w", domain.ErrUnavailable, err)
}

// extendedCode returns SQLite's code for an error, or 0 if it is not SQLite's.
func extendedCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code()
	}
	return 0
}

func primaryCode(err error) int { return extendedCode(err) & 0xff }
