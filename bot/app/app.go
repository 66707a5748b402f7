// Package app puts Parlor together: its games, its other commands and its background jobs.
// The gateway and the terminal each run one App.
package app

import (
	"cmp"
	"log/slog"
	"maps"
	"math"
	"math/rand/v2"
	"time"

	"parlor/commands"
	"parlor/commands/card"
	"parlor/commands/delay"
	"parlor/commands/games"
	"parlor/commands/guess"
	"parlor/commands/help"
	"parlor/commands/outage"
	"parlor/commands/post"
	"parlor/commands/privacy"
	"parlor/commands/rps"
	"parlor/commands/scores"
	"parlor/commands/settings"
	"parlor/commands/setup"
	"parlor/commands/sweep"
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
	Sender  commands.MessageSender
	// CardSender, if set, sends the live cards in place of Sender.
	CardSender commands.MessageSender
	// UnpacedCards edits cards at once, where no rate limit applies.
	UnpacedCards bool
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

	config  Config
	clock   *clock
	env     table.Env
	sweeper *sweep.Sweeper
	poster  *post.Poster
	cards   *card.Keeper
}

// allGames lists the games. The first is the one that history, rankings and statistics open on.
func allGames(env table.Env, c Config) games.Registry {
	return games.Registry{
		wordle.New(env, c.Store, c.Tiles, c.Chance),
		ttt.New(env, c.Store, c.Chance),
		rps.New(env, c.Store, c.Chance),
		guess.New(env, c.Chance),
	}
}

// New returns an App. It reads nothing until it is used.
func New(c Config) *App {
	c.Chance, c.Store.Log = cmp.Or(c.Chance, commands.Chance()), c.Log
	a := &App{config: c, clock: newClock(c)}
	now := a.clock.now
	outages := outage.NewTracker(c.Now(), now, a.uptime)
	a.clock.onJump = outages.NoteAt
	a.env = table.Env{
		Store: c.Store, Sender: c.Sender, Outages: outages, Log: c.Log, Now: now,
		Redraws: new(delay.Queue[domain.GameID]), NewMessages: new(delay.Queue[domain.GameID]), Shrinks: new(delay.Queue[domain.MessageID]),
	}
	all := allGames(a.env, c)

	a.Router = &commands.Router{Store: c.Store, Log: c.Log, Now: now, OnOutage: outages.Note}
	a.sweeper = &sweep.Sweeper{Store: c.Store, Shards: c.Shards, Outages: outages, Log: c.Log}
	a.cards = &card.Keeper{
		Store: c.Store, Sender: cmp.Or(c.CardSender, c.Sender), Unpaced: c.UnpacedCards,
		Shards: c.Shards, Now: now, Drawers: setup.Cards(all[0], c.Store),
	}
	for _, g := range all {
		maps.Copy(a.cards.Drawers, g.Cards)
		a.Router.Add(g.Command)
		a.Router.Add(g.MoreControls...)
		a.sweeper.Tables = append(append(a.sweeper.Tables, g.Table), g.MoreTables...)
	}
	a.Router.Add(scores.New(all, c.Store)...)
	a.Router.Add(help.New(all, c.Store, a.Router.Mention), settings.New(all, c.Store), setup.New(c.Store), privacy.New(all, c.Store))
	a.poster = &post.Poster{Store: c.Store, Games: all, Sweeper: a.sweeper, Sender: c.Sender, Now: now}
	a.Router.Add(a.poster.Controls())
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
