package storage

import (
	"cmp"
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"sync"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"
)

const divisionByZero = "22012"

// request is statements in the form that PostgreSQL takes, and then its answer. It shares no memory
// with its caller, who may give up on it while it is under way.
type request struct {
	ctx     context.Context
	queries []encodedQuery
	// results are those of the queries before the one that failed with err.
	results []*pgconn.Result
	err     error
	done    chan struct{}
}

// encodedQuery has its values as text, which spares a round trip to ask for their types.
type encodedQuery struct {
	sql    string
	values [][]byte
}

func newRequest(ctx context.Context, statements []statement) (*request, error) {
	r := &request{ctx: ctx, queries: make([]encodedQuery, len(statements)), done: make(chan struct{})}
	for i, s := range statements {
		query := encodedQuery{sql: guarded(s), values: make([][]byte, len(s.args))}
		for at, arg := range s.args {
			value, err := driver.DefaultParameterConverter.ConvertValue(arg)
			if err != nil {
				return nil, classify(fmt.Errorf("converting argument $%d: %w", at+1, err))
			}
			if value != nil {
				query.values[at] = fmt.Append([]byte{}, value)
			}
		}
		r.queries[i] = query
	}
	return r, nil
}

// guarded returns a statement's text. If it must find or change a row, the text divides by their
// count. The statements after it have been sent already, and only an error keeps them from committing.
func guarded(s statement) string {
	switch {
	case s.otherwise == nil:
		return s.sql
	case s.visit == nil:
		s.sql += ` RETURNING 1`
	}
	return `/* Parlor refuses a write by dividing by zero. */ WITH found AS (` + s.sql + `) SELECT 1 / count(*) FROM found`
}

// typeMaps holds pgtype.Maps, each of which serves one goroutine at a time.
var typeMaps = sync.Pool{New: func() any { return pgtype.NewMap() }}

// deliver hands the answer to the statements that the request was made of.
func (r *request) deliver(statements []statement) error {
	for i, result := range r.results {
		if s := &statements[i]; s.visit != nil && s.otherwise == nil && len(result.Rows) > 0 {
			if err := scanRows(s, result.Rows); err != nil {
				return err
			}
		}
	}
	if refusal, ok := errors.AsType[*pgconn.PgError](r.err); ok && refusal.Code == divisionByZero {
		return cmp.Or(statements[len(r.results)].otherwise, classify(r.err))
	}
	return classify(r.err)
}

// scanRows reads each value as its field's type, whatever the column's is, as database/sql does.
func scanRows(s *statement, rows [][][]byte) error {
	types := typeMaps.Get().(*pgtype.Map)
	defer typeMaps.Put(types)
	plans := make([]pgtype.ScanPlan, len(s.fields))
	for i, field := range s.fields {
		plans[i] = types.PlanScan(0, pgtype.TextFormatCode, field)
	}
	for _, row := range rows {
		var err error
		for i, value := range row {
			err = cmp.Or(err, plans[i].Scan(value, s.fields[i]))
		}
		if err := s.scanned(err); err != nil {
			return err
		}
	}
	return nil
}
