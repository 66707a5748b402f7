// Package scores is /history, /ranking and /stats.
package scores

import (
	"context"
	"slices"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/league"
)

// The commands' names.
const (
	History = "history"
	Ranking = "ranking"
	Stats   = "stats"
)

const (
	// StartAction shows a command's first page, with no option given, in a new private message.
	StartAction = "start"
	pageAction  = "page"
)

// Store is what the pages read.
type Store interface {
	SearchHistory(context.Context, league.Search) ([]league.Position, error)
	FindRanking(ctx context.Context, b league.Leaderboard, page, size int) (league.Ranking, error)
	FindStanding(context.Context, league.Leaderboard, domain.UserID) (league.Standing, error)
	FindStats(ctx context.Context, league domain.LeagueID, player domain.UserID, kind string) (league.Stats, error)
	FindMemberName(context.Context, domain.LeagueID, domain.UserID) (string, error)
}

type scores struct {
	games games.Registry
	store Store
}

// New returns the commands.
func New(all games.Registry, store Store) []commands.Command {
	s := scores{all, store}
	game := all.Option(aboutGame)
	period := commands.TextOption("period", aboutHistoryPeriod, periods...)
	return []commands.Command{{
		Name: History, Description: aboutHistory,
		Options: slices.Concat([]*commands.OptionSpec{
			game,
			commands.MemberOption("player", aboutHistoryPlayer),
			commands.TextOption("result", aboutHistoryResult, resultNames()...),
		}, s.filterOption(languageFilter, false), s.filterOption(modeFilter, false), []*commands.OptionSpec{period}, s.wordOption()),
		Run: s.typed(History, s.history),
		Actions: map[string]commands.Handler{
			StartAction: s.typed(History, s.history), pageAction: s.clicked(s.history), openAction: s.clicked(s.open),
			filterAction: s.clicked(s.offerFilters),
		},
	}, {
		Name: Ranking, Description: aboutRanking,
		Options: slices.Concat([]*commands.OptionSpec{
			game, commands.TextOption("period", aboutRankingPeriod, periods...),
		}, s.filterOption(modeFilter, true), s.filterOption(languageFilter, true), []*commands.OptionSpec{
			commands.TextOption("by", aboutRankingBy, orderNames...),
		}),
		Run:     s.typed(Ranking, s.ranking),
		Actions: map[string]commands.Handler{StartAction: s.typed(Ranking, privately(s.ranking)), pageAction: s.clicked(s.ranking)},
	}, {
		Name: Stats, Description: aboutStats,
		Options: []*commands.OptionSpec{commands.MemberOption("player", aboutStatsPlayer), game},
		Run:     s.typed(Stats, s.stats),
		Actions: map[string]commands.Handler{StartAction: s.typed(Stats, privately(s.stats)), pageAction: s.clicked(s.stats)},
	}}
}

// replyMode returns how to show a page that the channel sees and its asker steers.
// Anyone else who uses its controls gets a copy of their own, as does a member who may not post.
func replyMode(r *commands.Request, q query) (commands.Mode, view.View) {
	switch {
	case q.clicked && r.Source.Private:
		return commands.Update, view.For(r, true)
	case r.Muted, q.private, q.clicked && q.asker != r.Member.ID:
		return commands.Ephemeral, view.For(r, true)
	case q.clicked:
		return commands.Update, view.For(r, false)
	}
	return commands.Public, view.For(r, false)
}
