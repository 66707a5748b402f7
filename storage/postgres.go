package storage

import (
	"context"
	"database/sql"
	"errors"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	// connections is each process's share of PostgreSQL, which groups their commits by itself.
	connections    = 16
	connectTimeout = 5 * time.Second
)

type postgresBackend struct {
	db *sql.DB
	// address has no user or password.
	address string
}

func openPostgres(ctx context.Context, address string) (backend, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		// The parser's message can quote the password.
		return nil, errors.New("that is not a PostgreSQL URL like postgres://user:password@host/database; " +
			"special characters in the password need percent-encoding")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	if err := db.PingContext(ctx); err != nil {
		return nil, errors.Join(unavailable(err), db.Close())
	}
	host := net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port)))
	return postgresBackend{db, "postgres://" + host + "/" + config.Database}, nil
}

func (b postgresBackend) reader(ctx context.Context) querier { return querier{ctx, b.db} }

func (b postgresBackend) write(ctx context.Context, work func(querier) error) error {
	return transact(ctx, b.db, nil, work)
}

func (b postgresBackend) writeOne(ctx context.Context, work func(querier) error) error {
	return work(querier{ctx, b.db})
}

func (b postgresBackend) prepareSchema(q querier) (func(string) string, error) {
	return strings.NewReplacer(" WITHOUT ROWID", "").Replace, q.exec(`SELECT pg_advisory_xact_lock(hashtext('parlor'))`)
}

func (b postgresBackend) place() string { return b.address }
func (b postgresBackend) pool() *sql.DB { return b.db }
func (b postgresBackend) close() error  { return b.db.Close() }

func transact(ctx context.Context, db *sql.DB, options *sql.TxOptions, work func(querier) error) error {
	tx, err := db.BeginTx(ctx, options)
	if err != nil {
		return unavailable(err)
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if err := work(querier{ctx, tx}); err != nil {
		return err
	}
	return classify(tx.Commit())
}
