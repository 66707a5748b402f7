package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"golang.org/x/time/rate"

	"parlor/bot/discord/retry"
	"parlor/storage"
)

var postgresBackoff = retry.Backoff{First: 250 * time.Millisecond, Most: 8 * time.Second}

// awaitStore opens the database, and waits for a PostgreSQL that is not up yet.
func awaitStore(ctx context.Context, location string, log *slog.Logger) (*storage.Store, error) {
	var store *storage.Store
	open := func() (err error) {
		store, err = storage.OpenReporting(ctx, location, reportUpgrade(log))
		return err
	}
	err := postgresBackoff.Do(ctx, open, func(err error, wait time.Duration) (time.Duration, bool) {
		if !isDown(err) {
			return 0, false
		}
		log.Warn("waiting for PostgreSQL", "retry_in", wait, "error", err)
		return wait, true
	})
	if err != nil {
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("cannot use DATABASE_URL: %w", err))
	}
	store.Log = log
	logOpened(store, log)
	return store, nil
}

// reportUpgrade logs the first step of an upgrade, and then one a second.
func reportUpgrade(log *slog.Logger) func(storage.Upgrade) {
	sampler := rate.Sometimes{Interval: time.Second}
	return func(u storage.Upgrade) {
		sampler.Do(func() { log.Info("upgrading the database", "step", u.Step, "of", u.Steps) })
	}
}

func logOpened(store *storage.Store, log *slog.Logger) {
	message := "opened the database"
	if store.IsNew() {
		message = "created a new, empty database"
	}
	log.Info(message, "database", store.Place())
}

// isDown tells a server that is absent, busy or restarting from one that has turned us away.
func isDown(err error) bool {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		const noResources, intervention = "53", "57"
		return strings.HasPrefix(refusal.Code, noResources) || strings.HasPrefix(refusal.Code, intervention)
	}
	_, unreachable := errors.AsType[*net.OpError](err)
	_, unknown := errors.AsType[*net.DNSError](err)
	return unreachable || unknown || errors.Is(err, context.DeadlineExceeded) ||
		errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}

const errAdoptUsage usageError = "adopt takes the id of a Discord application, which is a number"

func adopt(ctx context.Context, application string, std Streams) error {
	id, err := strconv.ParseInt(application, 10, 64)
	if err != nil || id <= 0 {
		return errAdoptUsage
	}
	location, err := loadLocation()
	if err != nil {
		return err
	}
	if err := storage.Adopt(ctx, location, id); err != nil {
		return err
	}
	return write(std.Out, fmt.Sprintf("The database now belongs to application %d. Start Parlor with its token, and invite it to each server.\n", id))
}

func backup(ctx context.Context, file string, std Streams) error {
	location, err := loadLocation()
	if err != nil {
		return err
	}
	if notAPath.MatchString(file) {
		return usageError("backup takes the name of a file; for another database, use copy")
	}
	if err := storage.Backup(ctx, location, file); err != nil {
		return err
	}
	return write(std.Out, "Backed up to "+file+".\n")
}

func copyDatabase(ctx context.Context, from, to string, std Streams) error {
	from, err := parseLocation(from)
	if err != nil {
		return fmt.Errorf("FROM %w", err)
	}
	to, err = parseLocation(to)
	if err != nil {
		return fmt.Errorf("TO %w", err)
	}
	var rows int64
	shown := time.Now()
	err = storage.Copy(ctx, from, to, func(p storage.Progress) {
		if p.Copied == p.Total {
			rows += p.Total
		} else if time.Since(shown) < time.Second {
			return
		}
		shown = time.Now()
		fmt.Fprintf(std.Out, "%-8s %d of %d rows\n", p.Table, p.Copied, p.Total)
	})
	if err != nil {
		return err
	}
	return write(std.Out, fmt.Sprintf("Copied %d rows. The count of every table matches.\n", rows))
}
