// Package app puts Parlor together: its games, its other commands and its background work.
// The gateway and the terminal each run one App.
package app

import (
	"log/slog"
	"math"
	"math/rand/v2"
	"time"

	"parlor/commands"
	"parlor/commands/guess"
	"parlor/commands/help"
	"parlor/commands/post"
	"parlor/commands/privacy"
	"parlor/commands/rps"
	"parlor/commands/scores"
	"parlor/commands/settings"
	"parlor/commands/setup"
	"parlor/commands/table"
	"parlor/commands/ttt"
	"parlor/commands/wordle"
	"parlor/commands/wordle/tiles"
	"parlor/engines/domain"
	"parlor/storage"
)

// Config is what an App needs from whoever runs it.
type Config struct {
	Store *storage.Store
	Log   *slog.Logger
	Now   func() time.Time
	// Elapsed, if set, replaces the monotonic clock in Now's readings.
	Elapsed func(now time.Time) time.Duration
	Tiles   *tiles.Set
	Courier commands.Courier
	// Gateway is nil where no request can be lost, as in a terminal.
	Gateway Gateway
	// Shards are the servers whose games this App expires and whose posts it makes.
	Shards domain.Shards
	// Chance, if set, replaces the unpredictable generator. It must be safe for concurrent use.
	Chance *rand.Rand
}

// Gateway is the connection that requests arrive by.
type Gateway interface {
	Online() bool
	Uptime() commands.Uptime
}

// App is the whole product behind one Router.
type App struct {
	Router *commands.Router

	config Config
	clock  *clock
	hall   *table.Hall
	poster *post.Poster
}

// New returns an App. It reads nothing until it is used.
func New(c Config) *App {
	if c.Chance == nil {
		c.Chance = commands.Chance()
	}
	c.Store.Log = c.Log
	a := &App{config: c, clock: newClock(c)}
	outages := table.NewOutages(c.Now(), a.clock.now, a.uptime)
	a.clock.onJump = outages.NoteAt
	hall := table.NewHall(c.Store, c.Courier, c.Shards, c.Log, outages)
	// The first game is the one that history, rankings and statistics show by default.
	all := []commands.Command{
		wordle.New(hall, c.Tiles, c.Chance),
		ttt.New(hall, c.Chance),
		rps.New(hall, c.Chance),
		guess.New(hall, c.Chance),
	}
	all = append(all, scores.New(hall)...)
	all = append(all, help.New(hall), settings.New(c.Store), setup.New(c.Store), privacy.New(c.Store))
	a.Router = &commands.Router{Store: c.Store, Log: c.Log, Now: a.clock.now, OnOutage: outages.Note, Commands: all}
	a.hall, a.poster = hall, &post.Poster{Hall: hall, Courier: c.Courier, Shards: c.Shards, Now: a.clock.now}
	return a
}

func (a *App) online() bool { return a.config.Gateway == nil || a.config.Gateway.Online() }

// uptime is the gateway's, less the time that a request which has arrived may still take to fail.
func (a *App) uptime() commands.Uptime {
	if a.config.Gateway == nil {
		return commands.Uptime{Since: math.MaxInt64}
	}
	uptime := a.config.Gateway.Uptime()
	uptime.Until += commands.AnswerLimit
	return uptime
}
