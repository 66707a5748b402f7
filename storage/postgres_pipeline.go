package storage

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// session is what is known of the PostgreSQL process behind a connection.
type session struct {
	// pooled is whether each transaction may go to another process, as behind PgBouncer.
	// Nothing can then be prepared.
	pooled bool
	// prepared has the name of each statement that the process has planned already.
	prepared map[string]string
}

const sessionKey = "session"

// noteSession looks at a new connection. A pooler makes up the process id that it announces.
// A process of our own is told to keep its plans, where it would plan a range of keys anew each time,
// at a tenth of its work in BenchmarkLoad.
func noteSession(ctx context.Context, conn *pgx.Conn) error {
	own, err := conn.Exec(ctx, `SELECT set_config('plan_cache_mode', 'force_generic_plan', FALSE) WHERE pg_backend_pid() = $1::bigint`, conn.PgConn().PID())
	conn.PgConn().CustomData()[sessionKey] = &session{pooled: own.RowsAffected() == 0, prepared: map[string]string{}}
	return err
}

func sessionOf(conn *pgconn.PgConn) *session { return conn.CustomData()[sessionKey].(*session) }

// roundTrip sends requests together, and marks each done when its answer is in. Each is a
// transaction of its own, unless it is part of one that has begun.
func roundTrip(ctx context.Context, conn *pgconn.PgConn, requests []*request) {
	// The last waits for the end, since ctx may be its caller's, who ends it on returning.
	last := requests[len(requests)-1]
	defer close(last.done)
	s, pipeline := sessionOf(conn), conn.StartPipeline(ctx)
	defer pipeline.Close() // each request has its error, and the pool drops a broken connection
	var unprepared []string
	for _, r := range requests {
		for _, q := range r.queries {
			if name, prepared := s.prepared[q.sql]; prepared {
				pipeline.SendQueryPrepared(name, q.values, nil, nil)
				continue
			}
			pipeline.SendQueryParams(q.sql, q.values, nil, nil, nil)
			// A statement without arguments is seldom run twice, or else needs no plan.
			if !s.pooled && len(q.values) > 0 && !slices.Contains(unprepared, q.sql) {
				unprepared = append(unprepared, q.sql)
			}
		}
		pipeline.SendPipelineSync()
	}
	// New statements are prepared afterwards, for the next time, so that a failure in between loses none.
	names := make([]string, len(unprepared))
	for i, sql := range unprepared {
		names[i] = "s" + rand.Text()
		pipeline.SendPrepare(names[i], sql, nil)
		pipeline.SendPipelineSync()
	}
	_ = pipeline.Flush() // GetResults repeats its error

	for _, r := range requests {
		r.results, r.err = readToSync(pipeline)
		if r != last {
			close(r.done)
		}
	}
	for i, sql := range unprepared {
		if _, err := readToSync(pipeline); err == nil {
			s.prepared[sql] = names[i]
		}
	}
}

// readToSync returns the results of one request. PostgreSQL skips what follows a failure in it.
func readToSync(pipeline *pgconn.Pipeline) (results []*pgconn.Result, failure error) {
	for {
		next, err := pipeline.GetResults()
		switch next := next.(type) {
		case *pgconn.PipelineSync:
			return results, failure
		case *pgconn.ResultReader:
			result := next.Read()
			err = result.Err
			if err == nil {
				results = append(results, result)
			}
		case nil:
			err = cmp.Or(err, io.ErrUnexpectedEOF)
		}
		failure = cmp.Or(failure, err)
		if _, refused := errors.AsType[*pgconn.PgError](err); err != nil && !refused {
			return results, failure
		}
	}
}
