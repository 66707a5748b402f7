package bot

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"os"
	"time"

	"parlor/bot/console"
	"parlor/storage"
)

// play reads no settings, so that trying the games never touches the bot's own database.
func play(ctx context.Context, args []string, std Streams) error {
	flags := flag.NewFlagSet("play", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	database := flags.String("database", "parlor-play.db", "")
	if flags.Parse(args) != nil || flags.NArg() > 0 {
		return usageError("play takes nothing but -database and a file or a postgres:// URL")
	}
	location, err := parseLocation(*database)
	if err != nil {
		return fmt.Errorf("-database %w", err)
	}
	store, err := storage.OpenReporting(ctx, location, reportUpgrade(slog.New(slog.NewTextHandler(std.Err, nil))))
	if err != nil {
		return err
	}
	err = console.Run(ctx, console.Config{
		Store: store, Now: time.Now, In: std.In, Out: std.Out,
		Color: os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb",
	})
	return errors.Join(err, store.Close())
}
