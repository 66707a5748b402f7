package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"parlor/bot/discord"
	"parlor/commands/wordle/tiles"
	"parlor/engines/domain"
	"parlor/storage"
)

var settingNames = []string{"DISCORD_TOKEN", "DATABASE_URL", "LOG_LEVEL", "LOG_FORMAT", "HTTP_ADDR", "SHARD_COUNT", "SHARD_IDS", "DISCORD_API_URL"}

// checklist prints a line for each check.
type checklist struct {
	out    io.Writer
	failed int
}

// check returns what prints a check's result, and reports whether it passed.
func (c *checklist) check(name string) func(found string, err error) bool {
	return func(found string, err error) bool {
		verdict := "ok"
		if err != nil {
			verdict, found = "FAIL", err.Error()
			c.failed++
		}
		fmt.Fprintf(c.out, "%-4s  %-15s  %s\n", verdict, name, strings.Join(strings.Fields(found), " "))
		return err == nil
	}
}

func doctor(ctx context.Context, args []string, std Streams) error {
	var channel domain.ChannelID
	if len(args) > 0 {
		id, err := strconv.ParseInt(args[0], 10, 64)
		if err != nil || id <= 0 || len(args) > 1 {
			return usageError("doctor takes nothing, or the id of one channel, which is a number")
		}
		channel = domain.ChannelID(id)
	}
	list := &checklist{out: std.Out}
	if err := examine(ctx, list, channel); err != nil {
		return err
	}
	if list.failed > 0 {
		return fmt.Errorf("%d of the checks failed", list.failed)
	}
	return nil
}

// examine makes every check, and sends the samples unless channel is 0.
func examine(ctx context.Context, list *checklist, channel domain.ChannelID) error {
	if e, err := loadEnvironment(); err == nil { // loadSettings reports the error
		for _, name := range settingNames {
			list.check(name)(e.source(name), nil)
		}
	}
	s, err := loadSettings()
	if !list.check("settings")("all are valid", err) {
		return errors.New("the other checks need valid settings")
	}
	database, err := storage.Inspect(ctx, s.database)
	list.check("database")(describeDatabase(database, err))

	d := discord.NewDoctor(s.token, version(), s.apiURL)
	defer d.Close()
	found, err := d.Token(ctx)
	if !list.check("token")(found, s.explain(err)) {
		return errors.New("the other checks need Discord to accept the token")
	}
	if database.Application != 0 {
		list.check("database owner")("this application", s.explain(database.CheckOwner(d.Application())))
	}
	list.check("endpoint")(d.Endpoint())
	list.check("install link")(d.InstallLink())
	list.check("who may add it")(d.Audience())
	list.check("gateway")(d.Gateway(ctx))
	return withScratchStore(ctx, func(store *storage.Store) {
		tileSet := new(tiles.Set)
		samples := newSampler(store, tileSet, channel)
		list.check("commands")(d.Commands(ctx, samples.app.Router))
		list.check("tiles")(d.Tiles(ctx, tileSet))
		list.check("clock")(d.Clock())
		if channel != 0 {
			sendSamples(ctx, list, d, samples)
		}
	})
}

// source says where a setting comes from, and never its value.
func (e *environment) source(name string) string {
	own, saved := clean(os.Getenv(name)), clean(e.file[name])
	switch {
	case own != "" && saved != "" && own != saved:
		return "from the environment, which hides a different value in " + dotenvFile
	case own != "":
		return "from the environment"
	case saved != "":
		return "from " + dotenvFile
	}
	return "not set"
}

func describeDatabase(found storage.Inspection, err error) (string, error) {
	if err != nil {
		return "", fmt.Errorf("%w: run this in the bot's folder and check DATABASE_URL; a new database is made at Parlor's first start", err)
	}
	format := fmt.Sprint("format ", found.Format)
	if found.Format < found.Latest {
		format += fmt.Sprintf(" (the next start makes it %d)", found.Latest)
	}
	return fmt.Sprintf("%s, %s, a write and a read in %v", found.Place, format, found.RoundTrip.Round(10*time.Microsecond)), nil
}

// withScratchStore lends an empty database, so that an App can run without touching the bot's own.
func withScratchStore(ctx context.Context, use func(*storage.Store)) error {
	folder, err := os.MkdirTemp("", "parlor-doctor")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	store, err := storage.Open(ctx, filepath.Join(folder, "scratch.db"))
	if err != nil {
		return err
	}
	use(store)
	return store.Close()
}
