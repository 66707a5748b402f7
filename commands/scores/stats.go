package scores

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/engines/domain"
	"parlor/engines/league"
)

func (s scores) stats(ctx context.Context, r *commands.Request, q query) (commands.Reply, error) {
	mode := public(r, q)
	v := viewOf(r, mode)
	q.player, q.asker = cmp.Or(q.player, r.Member.ID), r.Member.ID
	card := commands.Card(q.heading(v, statsTitle), v.Say(noStats), commands.Blue, s.gameMenu(v, Stats, q))
	stats, err := s.store.FindStats(ctx, r.Settings.League, q.player, q.game.Name)
	if err != nil || stats.Played() == 0 {
		return commands.Reply{Mode: mode, Message: card}, err
	}
	name, err := s.store.FindMemberName(ctx, r.Settings.League, q.player)
	if err != nil {
		return commands.Reply{}, err
	}

	lines := []string{"**" + text.Literal(name) + "**"}
	if !canBeLost(q.game) {
		// Only wins are counted, so a rate would always be 100% and a streak would never end.
		card.Embed.Description = commands.Lines(append(lines, v.Say(wonOnly, stats.Won))...)
		return commands.Reply{Mode: mode, Message: card}, nil
	}
	rate := (100*stats.Won + stats.Played()/2) / stats.Played()
	lines = append(lines, v.Say(playedAndWon, stats.Played(), stats.Won, rate))
	details := []string{v.Say(winStreak, stats.Streak.Current, stats.Streak.Best)}
	switch {
	case q.game.Puzzles != nil:
		details, err = s.puzzleStats(ctx, v, q, stats)
	case q.game.Versus:
		var rivals []string
		var more bool
		rivals, more, err = s.rivals(ctx, v, q)
		details = append(details, rivals...)
		card.Rows = append(numberedPager(v, Stats, q, more), card.Rows...)
	}
	card.Embed.Description = commands.Lines(append(lines, details...)...)
	return commands.Reply{Mode: mode, Message: card}, err
}

func canBeLost(game *table.About) bool {
	for _, outcomes := range game.Outcomes {
		if slices.Contains(outcomes, domain.Lost) {
			return true
		}
	}
	return false
}

// puzzleStats returns the daily streaks and the distribution of tries.
func (s scores) puzzleStats(ctx context.Context, v table.View, q query, stats league.Stats) (lines []string, err error) {
	for _, puzzle := range q.game.Puzzles.Today(v.Request) {
		streak, err := s.store.FindDailyStreak(ctx, puzzle, q.player)
		if err != nil {
			return nil, err
		}
		if streak.Best > 0 {
			lines = append(lines, v.Say(dailyStreak, text.Language(puzzle.Variant.Language).Name(), streak.Current, streak.Best))
		}
	}
	if lines == nil {
		lines = []string{v.Say(noDailyStreak)}
	}
	bars := make([]commands.Bar, q.game.Puzzles.MaxTries())
	for i := range bars {
		bars[i] = commands.Bar{Label: strconv.Itoa(i + 1), Count: stats.WinsByTries[i+1]}
	}
	return append(lines, "", commands.Small(v.Say(distribution)), commands.Chart(bars)), nil
}

func (s scores) rivals(ctx context.Context, v table.View, q query) (lines []string, more bool, err error) {
	rivals, err := s.store.ListRivals(ctx, v.Request.Settings.League, q.player, q.game.Name, q.page*pageSize, pageSize+1)
	lines, v.Listed = []string{"", commands.Small(v.Say(rivalColumns))}, true
	for _, rival := range rivals[:min(len(rivals), pageSize)] {
		seat := domain.Seat{Player: rival.Rival, Name: rival.Name}
		if seat.Player.IsMember() && seat.Name == "" {
			seat.Player = domain.Nobody // their deletion is still under way
		}
		lines = append(lines, fmt.Sprintf("**%s** %s", record(rival.Score), v.Name(seat)))
	}
	return lines, len(rivals) > pageSize, err
}
