package storage

import (
	"context"
	"database/sql"
)

// These let the package's other tests make mistakes and waits that the product's queries do not.

func (s *Store) ExecForTest(ctx context.Context, query string, args ...any) error {
	return s.write(ctx, func(q *querier) error { return q.exec(query, args...) })
}

func (s *Store) ReadForTest(ctx context.Context, visit func(), query string, args ...any) error {
	return s.reader(ctx).query(query, args...).each(visit, new(sql.NullString))
}

func (s *Store) PanicForTest(ctx context.Context, query string) error {
	return s.write(ctx, func(q *querier) error {
		return q.query(query).each(func() { panic("a bug") }, new(sql.NullString))
	})
}
