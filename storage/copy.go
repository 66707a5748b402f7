package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"parlor/engines/domain"
)

const (
	metaTable = "parlor"
	// reportEvery is how many rows pass between two reports of progress.
	reportEvery = 10_000
)

// Progress says how far the copy of one table has come. Copied equals Total once, when it is done.
type Progress struct {
	Table         string
	Copied, Total int64
}

// Copy copies one snapshot of a database into another that holds no data, in one transaction.
// The source is only read, and the target gets its format.
func Copy(ctx context.Context, from, to string, report func(Progress)) error {
	source, err := openExisting(ctx, from)
	if err != nil {
		return err
	}
	defer source.Close()
	snapshot, err := source.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
	if err != nil {
		return unavailable(err)
	}
	defer snapshot.Rollback() //nolint:errcheck // it has only read
	version, err := schemaVersion(querierOn(ctx, snapshot))
	if err != nil {
		return err
	}
	if version == 0 {
		return errors.New("the source holds no data")
	}
	target, err := openAt(ctx, to, version, func(Upgrade) {})
	if err != nil {
		return fmt.Errorf("the target: %w", err)
	}
	return errors.Join(fill(ctx, snapshot, target, version, report), target.Close())
}

func fill(ctx context.Context, source *sql.Tx, target *Store, format int, report func(Progress)) error {
	conn, err := target.pool().Conn(ctx)
	if err != nil {
		return unavailable(err)
	}
	defer conn.Close()
	tables, load := tablesOf(format), loaderFor(target.backend, conn)
	write := querierOn(ctx, conn)
	write.queueAll(load.begin(tables))
	// Until the commit, closing the target rolls everything back.
	if err := clearTarget(write, format); err != nil {
		return err
	}
	for _, table := range tables {
		if err := copyTable(source, write, load, table, report); err != nil {
			return fmt.Errorf("copying %s: %w", table, err)
		}
	}
	return write.exec(`COMMIT`)
}

// clearTarget refuses a target with data, and empties its bookkeeping tables, so that it gets the source's hash key.
func clearTarget(write *querier, format int) error {
	version, err := schemaVersion(write)
	if err != nil {
		return err
	}
	if version != format {
		return errors.New("the target has a newer format than the source, and was left as it is: copy into a new database")
	}
	bookkeeping := []string{metaTable, "leases"}
	for _, table := range tablesOf(format) {
		if slices.Contains(bookkeeping, table) {
			if err := write.exec(`DELETE FROM ` + table); err != nil {
				return err
			}
			continue
		}
		err := write.query(`SELECT 1 FROM ` + table + ` LIMIT 1`).into(new(int))
		if err == nil {
			return errors.New("the target holds data already, and was left as it is")
		}
		if !errors.Is(err, domain.ErrNotFound) {
			return err
		}
	}
	return nil
}

func copyTable(source *sql.Tx, write *querier, load loader, table string, report func(Progress)) error {
	progress, count := Progress{Table: table}, `SELECT count(*) FROM `+table
	if err := querierOn(write.ctx, source).query(count).into(&progress.Total); err != nil {
		return err
	}
	rows, err := source.QueryContext(write.ctx, `SELECT * FROM `+table)
	if err != nil {
		return unavailable(err)
	}
	defer rows.Close()
	columns, next, err := scanner(rows)
	if err != nil {
		return unavailable(err)
	}
	err = load.insert(write.ctx, table, columns, func() ([]any, error) {
		if progress.Copied%reportEvery == 0 && progress.Copied < progress.Total {
			report(progress)
		}
		progress.Copied++
		return next()
	})
	if err := errors.Join(err, rows.Err()); err != nil {
		return unavailable(err)
	}
	if err := write.query(count).into(&progress.Copied); err != nil {
		return err
	}
	if progress.Copied != progress.Total {
		return fmt.Errorf("the source has %d rows and the target %d", progress.Total, progress.Copied)
	}
	report(progress)
	return nil
}

// scanner reads rows of any table, with SQLite's booleans made real ones for PostgreSQL.
func scanner(rows *sql.Rows) (columns []string, next nextRow, err error) {
	types, err := rows.ColumnTypes()
	values, fields := make([]any, len(types)), make([]any, len(types))
	var booleans []int
	for i, column := range types {
		columns, fields[i] = append(columns, column.Name()), &values[i]
		if strings.HasPrefix(column.DatabaseTypeName(), "BOOL") {
			booleans = append(booleans, i)
		}
	}
	return columns, func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		err := rows.Scan(fields...)
		for _, i := range booleans {
			values[i] = values[i] == true || values[i] == int64(1)
		}
		return values, err
	}, err
}
