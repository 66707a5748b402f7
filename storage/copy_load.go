package storage

import (
	"context"
	"database/sql"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// nextRow returns a row, which is good until the next call, or nil after the last.
type nextRow func() ([]any, error)

// loader is each database's quickest way to take many rows, on one connection.
type loader interface {
	// begin lists the statements that open a transaction and keep other writers out.
	begin(tables []string) []string
	insert(ctx context.Context, table string, columns []string, next nextRow) error
}

func loaderFor(target backend, conn *sql.Conn) loader {
	if _, ok := target.(postgresBackend); ok {
		return postgresLoader{conn}
	}
	return sqliteLoader{conn}
}

type postgresLoader struct{ conn *sql.Conn }

func (postgresLoader) begin(tables []string) []string {
	return []string{`BEGIN`, `LOCK ` + strings.Join(tables, ", ") + ` IN EXCLUSIVE MODE`}
}

func (l postgresLoader) insert(ctx context.Context, table string, columns []string, next nextRow) error {
	return l.conn.Raw(func(driver any) error {
		_, err := driver.(*stdlib.Conn).Conn().CopyFrom(ctx, pgx.Identifier{table}, columns, pgx.CopyFromFunc(next))
		return err
	})
}

type sqliteLoader struct{ conn *sql.Conn }

func (sqliteLoader) begin([]string) []string { return []string{`BEGIN IMMEDIATE`} }

func (l sqliteLoader) insert(ctx context.Context, table string, columns []string, next nextRow) error {
	statement, err := l.conn.PrepareContext(ctx, fmt.Sprintf(`INSERT INTO %s (%s) VALUES (?%s)`,
		table, strings.Join(columns, ", "), strings.Repeat(", ?", len(columns)-1)))
	if err != nil {
		return err
	}
	defer statement.Close()
	for {
		row, err := next()
		if row == nil || err != nil {
			return err
		}
		// ExecContext would start a goroutine for each row. When ctx ends, next fails instead.
		if _, err := statement.Exec(row...); err != nil {
			return err
		}
	}
}
