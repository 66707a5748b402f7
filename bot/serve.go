package bot

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/bot/app"
	"parlor/bot/discord"
	"parlor/commands/wordle/tiles"
)

// shutdownTimeout is how long work in flight may take after a signal. Whatever a player has seen is on disk
// already, so leaving without it loses nothing.
const shutdownTimeout = 4500 * time.Millisecond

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
		case <-time.After(shutdownTimeout):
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
	// First, so that a taken port is told at once, and /healthz answers during the waits below.
	monitor := newMonitor()
	if s.httpAddr != "" {
		stop, err := monitor.listen(s.httpAddr, log)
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
		Store: store, Tiles: tileSet, Log: log, Observer: monitor.metrics,
	})
	if err != nil {
		return err
	}
	parlor := app.New(app.Config{Store: store, Log: log, Now: time.Now, Tiles: tileSet, Sender: client, Gateway: client, Shards: client.Shards()})
	monitor.reportOn(store, client.Shards(), client.Online)

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return client.Serve(ctx, parlor.Router) })
	group.Go(func() error {
		parlor.Run(ctx)
		return nil
	})
	return group.Wait()
}
