package wordle

import (
	"context"
	"slices"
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
	// latestGames is how many of a player's games, and of a channel's, are looked at besides open ones.
	latestGames = 5
)

// recent reports whether a moment is within recentFor. One that a wrong clock put far ahead is not.
func recent(moment, now time.Time) bool { return now.Sub(moment).Abs() < recentFor }

// routeGuess takes a guess that names no mode. It plays it in private, or asks if it may be for the channel.
func (c *command) routeGuess(ctx context.Context, r *commands.Request, o options) error {
	search := league.NearbySearch{
		Server: r.ServerID, Kind: name, Player: r.Member.ID, Channel: r.Channel.ID,
		ChannelKey: table.ChannelKey(name, r.Channel.ID, domain.Nobody), Since: r.Now.Add(-justEnded), Latest: latestGames,
	}
	nearby, err := c.store.FindNearbyGames(ctx, search)
	if err != nil {
		return err
	}
	own, shared := c.table.Readable(r.ServerID, nearby.Own), c.table.Readable(r.ServerID, nearby.Shared)
	if len(shared) == 0 || lastGuessWasPrivate(r, slices.Concat(own, c.table.Readable(r.ServerID, nearby.Latest), shared)) {
		return c.playPrivately(ctx, r, o, own)
	}
	return c.askWhichGame(ctx, r, o, shared)
}

// playPrivately plays a guess in the game that the player is at, or else in today's daily.
func (c *command) playPrivately(ctx context.Context, r *commands.Request, o options, own []game) error {
	return c.resumeOrOpenDaily(ctx, r, o, own, func(g game) bool {
		return recent(usedAt(g), r.Now) && (o.language == "" || o.language == g.State.Language)
	})
}

// lastGuessWasPrivate reports whether the player's latest guess in these games was private, and recent.
func lastGuessWasPrivate(r *commands.Request, games []game) bool {
	private, latest := false, domain.RequestID(0)
	for _, g := range games {
		if seat := g.SeatOf(r.Member.ID); seat >= 0 && seat < len(g.State.Guessed) && g.State.Guessed[seat] > latest {
			private, latest = !g.Shared && recent(g.State.GuessedAt.time(), r.Now), g.State.Guessed[seat]
		}
	}
	return private
}
