package storage

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"strconv"

	"parlor/engines/domain"
)

// runner is a pool, a transaction or a set of prepared statements.
type runner interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// querier runs the statements of one read or write, and classifies their errors.
type querier struct {
	ctx    context.Context
	runner runner
}

func (q querier) exec(query string, args ...any) error {
	_, err := q.runner.ExecContext(q.ctx, query, args...)
	return classify(err)
}

// execAll runs statements that all take the same arguments.
func (q querier) execAll(queries []string, args ...any) error {
	for _, query := range queries {
		if err := q.exec(query, args...); err != nil {
			return err
		}
	}
	return nil
}

// execCount runs a statement and returns how many rows it changed.
func (q querier) execCount(query string, args ...any) (int64, error) {
	result, err := q.runner.ExecContext(q.ctx, query, args...)
	if err != nil {
		return 0, classify(err)
	}
	changed, err := result.RowsAffected()
	return changed, classify(err)
}

// execOrFail runs a conditional statement, and returns unchanged if it changed no row.
func (q querier) execOrFail(unchanged error, query string, args ...any) error {
	changed, err := q.execCount(query, args...)
	if err == nil && changed == 0 {
		return unchanged
	}
	return err
}

// selection is a query that has yet to be read.
type selection struct {
	querier
	query string
	args  []any
}

func (q querier) query(query string, args ...any) selection { return selection{q, query, args} }

// each scans every row into fields, and calls visit after each.
func (s selection) each(visit func(), fields ...any) error {
	if pool, ok := s.runner.(*readPool); ok {
		if err := pool.free.Acquire(s.ctx, 1); err != nil {
			return unavailable(err)
		}
		defer pool.free.Release(1)
	}
	rows, err := s.runner.QueryContext(s.ctx, s.query, s.args...)
	if err != nil {
		return classify(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			// Scan also fails when the context ends under it.
			return cmp.Or(unavailable(s.ctx.Err()), fmt.Errorf("%w: %w", domain.ErrUnreadable, err))
		}
		visit()
	}
	return classify(rows.Err())
}

// into scans the only row, or returns ErrNotFound.
func (s selection) into(fields ...any) error {
	found := false
	err := s.each(func() { found = true }, fields...)
	if err == nil && !found {
		return domain.ErrNotFound
	}
	return err
}

// intoIfAny scans the only row. If there is none, the fields keep their values.
func (s selection) intoIfAny(fields ...any) error { return s.each(func() {}, fields...) }

// limit returns a LIMIT clause. As a parameter, the number would make SQLite compile the
// statement again on every run.
func limit(rows int) string { return " LIMIT " + strconv.Itoa(rows) }

// column returns the values of a query that selects one column.
func column[T any](s selection) (values []T, err error) {
	var value T
	err = s.each(func() { values = append(values, value) }, &value)
	return values, err
}
