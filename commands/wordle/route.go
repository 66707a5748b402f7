package wordle

import (
	"context"
	"errors"
	"time"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/engines/domain"
	"parlor/engines/league"
)

const (
	// recentFor is how long a player is taken to be at a private game after using it.
	recentFor = time.Hour
	// justEnded is how long players may go on typing guesses for a channel's game that has ended.
	justEnded = 10 * time.Minute
	// latestGames is how many of a player's games are searched for their latest guess, besides open ones.
	latestGames = 5
)

// recent reports whether a moment is within recentFor. One that a wrong clock put far ahead is not.
func recent(moment, now time.Time) bool { return now.Sub(moment).Abs() < recentFor }

// routeGuess takes a guess that names no mode. It plays it in private, or asks if it may be for the channel.
func (c *command) routeGuess(ctx context.Context, r *commands.Request, o options) error {
	shared, err := c.channelGames(ctx, r)
	if err != nil {
		return err
	}
	if len(shared) == 0 {
		return c.playPrivately(ctx, r, o)
	}
	switch private, err := c.lastGuessWasPrivate(ctx, r, shared); {
	case err != nil:
		return err
	case private:
		return c.playPrivately(ctx, r, o)
	}
	return c.askWhichGame(ctx, r, o, shared)
}

// playPrivately plays a guess in the game that the player is at, or else in today's daily.
func (c *command) playPrivately(ctx context.Context, r *commands.Request, o options) error {
	return c.resumeOrOpenDaily(ctx, r, o, func(g game) bool {
		return recent(usedAt(g), r.Now) && (o.language == "" || o.language == g.State.Language)
	})
}

// channelGames returns this channel's open game, and then those that have just ended.
func (c *command) channelGames(ctx context.Context, r *commands.Request) ([]game, error) {
	// In this order, a game that ends meanwhile is still found.
	var ids []domain.GameID
	if id, err := c.store.FindActiveGame(ctx, table.ChannelKey(name, r.Channel.ID, domain.Nobody)); err == nil {
		ids = append(ids, id)
	} else if !errors.Is(err, domain.ErrNotFound) {
		return nil, err
	}
	ended := league.SharedSearch{
		League: r.Server.League, Kind: name, Channel: r.Channel.ID, Today: r.Today(), Since: r.Now.Add(-justEnded),
	}
	for _, language := range languageCodes() {
		ended.Variants = append(ended.Variants, variant(channel, language))
	}
	more, err := c.store.ListSharedEnded(ctx, ended)
	if err != nil {
		return nil, err
	}
	return c.loadReadable(ctx, r, append(ids, more...))
}

// lastGuessWasPrivate reports whether the player's latest guess in the server was private, and recent.
func (c *command) lastGuessWasPrivate(ctx context.Context, r *commands.Request, shared []game) (bool, error) {
	ids, err := c.store.ListLatestGames(ctx, r.Member.ID, r.ServerID, name, latestGames)
	if err != nil {
		return false, err
	}
	own, err := c.loadReadable(ctx, r, ids)
	private, latest := false, domain.RequestID(0)
	for _, g := range append(own, shared...) {
		if seat := g.SeatOf(r.Member.ID); seat >= 0 && seat < len(g.State.Guessed) && g.State.Guessed[seat] > latest {
			private, latest = !g.Shared && recent(g.State.GuessedAt.time(), r.Now), g.State.Guessed[seat]
		}
	}
	return private, err
}
