package bot

import (
	"context"
	"errors"
	"log/slog"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/bot/app"
	"parlor/bot/discord"
	"parlor/commands/tiles"
)

// grace is how long work in flight may take after a signal. Whatever a player has seen is on disk
// already, so leaving without it loses nothing.
const grace = 4500 * time.Millisecond

const ballast = 3 << 20

// serve runs the bot until ctx ends or Discord turns it away for good.
func serve(ctx context.Context, std Streams) error {
	s, err := loadSettings()
	if err != nil {
		return err
	}
	log := s.logger(std.Err)
	log.Info("starting", "version", version())

	done := make(chan error, 1)
	go func() { done <- run(ctx, s, log) }()
	select {
	case err = <-done:
		if ctx.Err() == nil {
			return s.explain(err)
		}
	case <-ctx.Done():
		select {
		case err = <-done:
		case <-time.After(grace):
			err = errors.New("work in flight took too long")
		}
	}
	if err != nil && !errors.Is(err, context.Canceled) {
		log.Warn("stopped untidily", "error", err)
	} else {
		log.Info("stopped")
	}
	return nil
}

func run(ctx context.Context, s settings, log *slog.Logger) (err error) {
	// With a heap this small, the collector would run every few dozen interactions. Memory that is
	// never touched spaces it out, and unlike a higher GOGC costs no more when there are many games.
	defer runtime.KeepAlive(make([]byte, ballast))

	// First, so that a taken port is told at once, and /healthz answers during the waits below.
	watch := newMonitor()
	if s.httpAddr != "" {
		stop, err := watch.listen(s.httpAddr, log)
		if err != nil {
			return err
		}
		defer stop()
	}

	store, err := awaitStore(ctx, s.database, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	tileSet := new(tiles.Set)
	client, err := discord.Dial(ctx, discord.Config{
		Token: s.token, APIURL: s.apiURL, Version: version(), Shards: s.shards,
		Store: store, Tiles: tileSet, Log: log, Observer: watch.metrics,
	})
	if err != nil {
		return err
	}
	parlor := app.New(app.Config{Store: store, Log: log, Now: time.Now, Tiles: tileSet, Courier: client, Gateway: client, Shards: client.Shards()})
	watch.follow(store, client.Shards(), client.Online)

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return client.Serve(ctx, parlor.Router) })
	group.Go(func() error {
		parlor.Run(ctx)
		return nil
	})
	return group.Wait()
}
