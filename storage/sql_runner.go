package storage

import (
	"cmp"
	"context"
	"database/sql"
)

// executor is a pool, a connection, a transaction or a set of prepared statements.
type executor interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// sqlRunner runs statements one by one through database/sql: all of SQLite's, and those of the
// commands that open a database only to inspect or copy it.
type sqlRunner struct{ executor }

func querierOn(ctx context.Context, e executor) *querier {
	return &querier{ctx: ctx, runner: sqlRunner{e}}
}

func (r sqlRunner) run(ctx context.Context, statements []statement) error {
	for i := range statements {
		s, run := &statements[i], r.query
		if s.visit == nil {
			run = r.exec
		}
		rows, err := run(ctx, s)
		if err == nil && rows == 0 {
			err = s.otherwise
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r sqlRunner) exec(ctx context.Context, s *statement) (changed int64, err error) {
	result, err := r.ExecContext(ctx, s.sql, s.args...)
	if err == nil {
		changed, err = result.RowsAffected()
	}
	return changed, classify(err)
}

func (r sqlRunner) query(ctx context.Context, s *statement) (found int64, err error) {
	rows, err := r.QueryContext(ctx, s.sql, s.args...)
	if err != nil {
		return 0, classify(err)
	}
	defer rows.Close()
	for ; rows.Next(); found++ {
		if err := s.scanned(rows.Scan(s.fields...)); err != nil {
			// Scan also fails when the context ends under it.
			return found, cmp.Or(unavailable(ctx.Err()), err)
		}
	}
	return found, classify(rows.Err())
}
