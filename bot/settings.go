package bot

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/url"
	"os"
	"strings"

	"parlor/bot/discord"
	"parlor/engines/domain"
	"parlor/storage"
)

// settings are the values that the bot runs with, parsed and validated.
type settings struct {
	token string
	// tokenHidden is set if the environment's token hides a different one in .env.
	tokenHidden bool
	database    string
	apiURL      *url.URL
	logLevel    slog.Level
	logJSON     bool
	httpAddr    string
	shards      domain.Shards
}

// environment reads settings from the process's environment, or else from .env.
type environment struct {
	file map[string]string
	// err collects every wrong setting, so that one run names them all.
	err error
}

func loadEnvironment() (*environment, error) {
	file, err := readDotenv(dotenvFile)
	return &environment{file: file}, err
}

// clean drops the quotes and carriage returns that Docker's --env-file passes on, and godotenv's curly quotes.
func clean(value string) string { return strings.Trim(value, " \t\r\n\u00a0\"'“”‘’") }

// setting parses one value. A parser's error says what the setting takes, and never what it was given.
func setting[T any](e *environment, name, otherwise string, parse func(string) (T, error)) T {
	value, err := parse(cmp.Or(clean(os.Getenv(name)), clean(e.file[name]), otherwise))
	if err != nil {
		e.err = errors.Join(e.err, fmt.Errorf("%s %w", name, err))
	}
	return value
}

func (e *environment) database() string {
	return setting(e, "DATABASE_URL", "parlor.db", parseLocation)
}

func (e *environment) httpAddr() string { return setting(e, "HTTP_ADDR", "", parseAddress) }

// loadLocation reads DATABASE_URL alone.
func loadLocation() (string, error) {
	e, err := loadEnvironment()
	if err != nil {
		return "", err
	}
	location := e.database()
	return location, e.err
}

func loadSettings() (settings, error) {
	e, err := loadEnvironment()
	if err != nil {
		return settings{}, err
	}
	s := settings{
		token:    setting(e, "DISCORD_TOKEN", "", parseToken),
		database: e.database(),
		apiURL:   setting(e, "DISCORD_API_URL", "https://discord.com", parseOrigin),
		logLevel: setting(e, "LOG_LEVEL", "info", parseLevel),
		logJSON:  setting(e, "LOG_FORMAT", "text", parseIsJSON),
		httpAddr: e.httpAddr(),
	}
	saved, err := parseToken(clean(e.file["DISCORD_TOKEN"]))
	s.tokenHidden = err == nil && saved != s.token
	s.shards.Count = setting(e, "SHARD_COUNT", "", parseShardCount)
	s.shards.IDs = setting(e, "SHARD_IDS", "", func(list string) ([]int, error) { return parseShardIDs(list, s.shards.Count) })
	return s, e.err
}

// explain adds to an error about the token that the environment overrides .env, if it does.
func (s settings) explain(err error) error {
	const hidden = "the DISCORD_TOKEN in the environment hides a different one in .env: unset it to use that one"
	switch {
	case s.tokenHidden && errors.Is(err, discord.ErrBadToken):
		return errors.New("the token was refused by Discord, and " + hidden)
	case s.tokenHidden && errors.Is(err, storage.ErrOtherApplication):
		return fmt.Errorf("%w\nAlso, %s", err, hidden)
	}
	return err
}

func (s settings) logger(out io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: s.logLevel}
	if s.logJSON {
		return slog.New(slog.NewJSONHandler(out, options))
	}
	return slog.New(slog.NewTextHandler(out, options))
}
