package storage

import (
	"context"
	"database/sql"
	"sync"
)

// prepared keeps each statement compiled, which costs SQLite more than running most of them.
type prepared struct {
	source interface {
		PrepareContext(context.Context, string) (*sql.Stmt, error)
	}
	byQuery sync.Map
}

func (p *prepared) statement(ctx context.Context, query string) (*sql.Stmt, error) {
	if known, ok := p.byQuery.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	statement, err := p.source.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	if known, raced := p.byQuery.LoadOrStore(query, statement); raced {
		return known.(*sql.Stmt), statement.Close()
	}
	return statement, nil
}

func (p *prepared) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := p.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(ctx, args...)
}

func (p *prepared) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := p.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(ctx, args...)
}

func (p *prepared) close() {
	for _, statement := range p.byQuery.Range {
		_ = statement.(*sql.Stmt).Close() // it can only repeat the statement's last error
	}
}
