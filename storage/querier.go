package storage

import (
	"context"
	"fmt"
	"strconv"

	"parlor/engines/domain"
)

// statement is one SQL statement that has yet to run.
type statement struct {
	sql  string
	args []any
	// visit is set for a query, and is called after each row has been scanned into fields.
	visit  func()
	fields []any
	// unreadable, if set, is called in place of visit for a row that cannot be scanned.
	unreadable func()
	// otherwise, if set, fails the write when the statement finds or changes no row.
	otherwise error
}

// scanned hands on a row, given the error of scanning it.
func (s *statement) scanned(err error) error {
	switch {
	case err == nil:
		s.visit()
	case s.unreadable != nil:
		s.unreadable()
	default:
		return fmt.Errorf("%w: %w", domain.ErrUnreadable, err)
	}
	return nil
}

// runner runs statements in order until one fails, and classifies its error.
type runner interface {
	run(context.Context, []statement) error
}

// querier collects the statements of one read or write. Those that are queued together cost one
// round trip to PostgreSQL. They run at the next flush, or when the write commits.
type querier struct {
	ctx    context.Context
	runner runner
	queued []statement
}

func (q *querier) flush() error {
	statements := q.queued
	q.queued = nil
	if len(statements) == 0 {
		return nil
	}
	return q.runner.run(q.ctx, statements)
}

func (q *querier) queue(sql string, args ...any) {
	q.queued = append(q.queued, statement{sql: sql, args: args})
}

// queueAll queues statements that all take the same arguments.
func (q *querier) queueAll(statements []string, args ...any) {
	for _, sql := range statements {
		q.queue(sql, args...)
	}
}

// queueOrFail queues a conditional statement, which fails the write if it changes no row.
func (q *querier) queueOrFail(otherwise error, sql string, args ...any) {
	q.queued = append(q.queued, statement{sql: sql, args: args, otherwise: otherwise})
}

// require fails the write unless an SQL condition holds.
func (q *querier) require(otherwise error, condition string, args ...any) {
	q.queued = append(q.queued, statement{sql: `SELECT 1 WHERE ` + condition, args: args, visit: func() {}, fields: []any{new(int)}, otherwise: otherwise})
}

// exec runs a statement now, after those that are queued.
func (q *querier) exec(sql string, args ...any) error {
	q.queue(sql, args...)
	return q.flush()
}

// selection is a query that has yet to be told where its rows go.
type selection struct {
	q    *querier
	sql  string
	args []any
}

func (q *querier) query(sql string, args ...any) selection { return selection{q, sql, args} }

// queueEach queues the query to scan every row into fields, and call visit after each.
func (s selection) queueEach(visit func(), fields ...any) {
	s.q.queued = append(s.q.queued, statement{sql: s.sql, args: s.args, visit: visit, fields: fields})
}

// queueInto queues the query to scan its only row. If there is none, the fields keep their values.
func (s selection) queueInto(fields ...any) { s.queueEach(func() {}, fields...) }

// each is queueEach and a flush.
func (s selection) each(visit func(), fields ...any) error {
	s.queueEach(visit, fields...)
	return s.q.flush()
}

// intoIfAny is queueInto and a flush.
func (s selection) intoIfAny(fields ...any) error { return s.each(func() {}, fields...) }

// into is intoIfAny, but returns ErrNotFound if there is no row.
func (s selection) into(fields ...any) error {
	found := false
	err := s.each(func() { found = true }, fields...)
	if err == nil && !found {
		return domain.ErrNotFound
	}
	return err
}

// queueColumn queues a query that selects one column, to append its values.
func queueColumn[T any](s selection, values *[]T) {
	var value T
	s.queueEach(func() { *values = append(*values, value) }, &value)
}

// column is queueColumn and a flush.
func column[T any](s selection) (values []T, err error) {
	queueColumn(s, &values)
	err = s.q.flush()
	return values, err
}

// limit returns a LIMIT clause. As a parameter, the number would make SQLite compile the
// statement again on every run.
func limit(rows int) string { return " LIMIT " + strconv.Itoa(rows) }

// varying wraps a parameter that is 0 or 1 only at times, such as an outcome. SQLite would otherwise
// compile its statement again at each change.
func varying(parameter string) string { return "CAST(" + parameter + " AS BIGINT)" }
