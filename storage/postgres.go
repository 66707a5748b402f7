package storage

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"net"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	// mostConnections is each process's share of PostgreSQL. fewestConnections stay open, since
	// opening one takes more round trips than a move does.
	mostConnections, fewestConnections = 16, 8
	connectTimeout                     = 5 * time.Second
)

// postgresBackend sends each read, and each write that reads nothing first, in one round trip.
type postgresBackend struct {
	*senders
	db *sql.DB
	// address has no user or password.
	address string
}

func parsePostgres(address string) (*pgxpool.Config, error) {
	config, err := pgxpool.ParseConfig(address)
	if err != nil {
		// The parser's message can quote the password.
		return nil, errors.New("that is not a PostgreSQL URL like postgres://user:password@host/database; " +
			"special characters in the password need percent-encoding")
	}
	config.ConnConfig.ConnectTimeout = cmp.Or(config.ConnConfig.ConnectTimeout, connectTimeout)
	// This is for database/sql, which would otherwise prepare statements behind PgBouncer too.
	config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeExec
	return config, nil
}

func postgresPlace(config *pgxpool.Config) string {
	c := config.ConnConfig
	return "postgres://" + net.JoinHostPort(c.Host, strconv.Itoa(int(c.Port))) + "/" + c.Database
}

func openPostgres(ctx context.Context, address string) (backend, error) {
	config, err := parsePostgres(address)
	if err != nil {
		return nil, err
	}
	config.MaxConns, config.MinConns, config.MaxConnLifetime = mostConnections, fewestConnections, 0
	config.AfterConnect = noteSession
	// A ping would be a round trip. Reading the socket shows as well whether the server has hung up.
	config.ShouldPing = func(_ context.Context, idle pgxpool.ShouldPingParams) bool {
		return idle.IdleDuration > time.Second && idle.Conn.PgConn().CheckConn() != nil //nolint:staticcheck // its successor is Ping
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	if err := pool.Ping(ctx); err != nil {
		pool.Close()
		return nil, unavailable(err)
	}
	return postgresBackend{startSenders(pool), stdlib.OpenDBFromPool(pool), postgresPlace(config)}, nil
}

func (b postgresBackend) reader(ctx context.Context) *querier {
	return &querier{ctx: ctx, runner: b.senders}
}

func (b postgresBackend) write(ctx context.Context, work func(*querier) error) error {
	tx := &postgresTransaction{pool: b.connections}
	defer tx.end(ctx)
	q := &querier{ctx: ctx, runner: tx}
	if err := work(q); err != nil {
		return err
	}
	if tx.conn == nil {
		// Statements that are sent together are a transaction as they are.
		q.runner = b.senders
		return q.flush()
	}
	return q.exec(`COMMIT`)
}

func (b postgresBackend) prepareSchema(q *querier) func(string) string {
	q.queue(`SELECT pg_advisory_xact_lock(hashtext('parlor'))`)
	return strings.NewReplacer(" WITHOUT ROWID", "").Replace
}

func (b postgresBackend) place() string { return b.address }
func (b postgresBackend) pool() *sql.DB { return b.db }

func (b postgresBackend) close() error {
	b.stop()
	defer b.connections.Close()
	return b.db.Close()
}

// postgresTransaction is a write that reads before it has queued all its statements. It takes a
// connection for itself at its first flush.
type postgresTransaction struct {
	pool *pgxpool.Pool
	conn *pgxpool.Conn
}

func (t *postgresTransaction) run(ctx context.Context, statements []statement) error {
	if t.conn == nil {
		conn, err := t.pool.Acquire(ctx)
		if err != nil {
			return unavailable(err)
		}
		t.conn, statements = conn, slices.Insert(statements, 0, statement{sql: `BEGIN`})
	}
	sent, err := newRequest(ctx, statements)
	if err != nil {
		return err
	}
	roundTrip(ctx, t.conn.Conn().PgConn(), []*request{sent})
	return sent.deliver(statements)
}

// end rolls back what was not committed. If it cannot, the pool closes the connection, which does.
func (t *postgresTransaction) end(ctx context.Context) {
	if t.conn == nil {
		return
	}
	defer t.conn.Release()
	const idle = 'I'
	if t.conn.Conn().PgConn().TxStatus() != idle {
		_ = t.run(ctx, []statement{{sql: `ROLLBACK`}})
	}
}
