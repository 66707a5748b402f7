// Package bot is the program: its command line, its settings, and the wiring of the bot to Discord.
package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"parlor/commands/wordle/tiles"
	"parlor/engines/wordle/words"
)

const usage = `Parlor is a game bot for Discord.

Usage:
  parlor                        run the bot
  parlor play [-database PLACE] play in this terminal, with no account or network
  parlor backup FILE            copy the database to a new file, even while the bot runs
  parlor copy FROM TO           move a database between SQLite and PostgreSQL
  parlor adopt APPLICATION_ID   give the database to another Discord application
  parlor doctor [CHANNEL_ID]    check the setup, and try sample messages in a channel
  parlor health                 exit 0 if the bot at HTTP_ADDR is healthy
  parlor version                print the version
  parlor licenses               print the licences of the dictionaries and the font

Settings come from the environment, or from .env in the current folder:
  DISCORD_TOKEN     the bot's token
  DATABASE_URL      a file (default parlor.db) or a postgres:// URL
  LOG_LEVEL         debug, info (default), warn or error
  LOG_FORMAT        text (default) or json
  HTTP_ADDR         where to serve /healthz and /metrics (default nowhere)
  SHARD_COUNT       shards in all (default: what Discord recommends)
  SHARD_IDS         this process's shards, such as 0-3 or 0,2 (default all)
  DISCORD_API_URL   a REST proxy's origin (default https://discord.com)
`

// Streams are the program's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// usageError is a mistake on the command line. It never repeats an argument, which may be a secret.
type usageError string

func (e usageError) Error() string { return string(e) + "; parlor --help lists the commands" }

// Main runs a command line until it is done or ctx ends, and returns the exit status.
func Main(ctx context.Context, args []string, std Streams) int {
	err := dispatch(ctx, args, std)
	if err == nil {
		return 0
	}
	fmt.Fprintln(std.Err, "parlor:", err)
	holdWindow(ctx, std)
	if _, misuse := errors.AsType[usageError](err); misuse {
		return 2
	}
	return 1
}

func dispatch(ctx context.Context, args []string, std Streams) error {
	if len(args) == 0 {
		return start(ctx, std)
	}
	name, args := strings.TrimLeft(args[0], "-"), args[1:]
	switch {
	case name == "help" || name == "h" || slices.Contains(args, "--help") || slices.Contains(args, "-help") || slices.Contains(args, "-h"):
		return write(std.Out, usage)
	case name == "play":
		return play(ctx, args, std)
	case name == "backup" && len(args) == 1:
		return backup(ctx, args[0], std)
	case name == "backup":
		return usageError("backup takes the name of one new file")
	case name == "copy" && len(args) == 2:
		return copyDatabase(ctx, args[0], args[1], std)
	case name == "copy":
		return usageError("copy takes two databases, FROM and TO")
	case name == "adopt" && len(args) == 1:
		return adopt(ctx, args[0], std)
	case name == "adopt":
		return errAdoptUsage
	case name == "doctor":
		return doctor(ctx, args, std)
	case name == "health" && len(args) == 0:
		return checkHealth(ctx, std)
	case name == "version" && len(args) == 0:
		return write(std.Out, fmt.Sprintf("parlor %s %s %s/%s\n", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH))
	case (name == "licenses" || name == "licences") && len(args) == 0:
		return write(std.Out, words.Notices()+"\nThe font of the tiles, Libre Franklin:\n\n"+tiles.FontLicence)
	}
	return usageError("unknown command")
}

func write(out io.Writer, text string) error {
	_, err := io.WriteString(out, text)
	return err
}

// version is the tag or commit that Go stamped into the binary.
func version() string {
	if build, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(build.Main.Version, "v") {
		return build.Main.Version
	}
	return "devel"
}
