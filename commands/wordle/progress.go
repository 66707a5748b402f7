package wordle

import (
	"cmp"
	"context"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/league"
)

// mainRanking counts each player's first daily of the day, whatever its language.
var mainRanking = domain.Variant{Mode: string(daily)}

// progress is what a finished daily did for its player.
type progress struct {
	streak league.Streak
	// day and week are the player's rows in the ranking that the game counts in. They are zero if it counts in none.
	day, week league.Standing
	// second is whether another daily counts in the main ranking, and this one only in its language's.
	second bool
}

func (c *command) findProgress(ctx context.Context, v view.View, g game) (p progress, err error) {
	s, player := g.State, g.Seats[0].Player
	for _, filter := range league.Boards(variant(daily, s.Language)) {
		day := league.Leaderboard{League: v.Server.League, Kind: name, Filter: filter, Span: s.Day.Alone()}
		week := day
		week.Span = s.Day.Week()
		var rows []league.Standing
		p.streak, rows, err = c.store.FindDailyProgress(ctx, puzzle(v.Scope, s.Language, v.Today()), player, day, week)
		if err != nil || !decided(g.Header) {
			return p, err
		}
		if rows[0].Game == cmp.Or(domain.GameID(s.Begun), g.ID) {
			p.day, p.week, p.second = rows[0], rows[1], filter != mainRanking
			break
		}
	}
	return p, nil
}

// pointsLines tell the points that the game earned, and the places in the periods that are still running.
func (b board) pointsLines(v view.View) []string {
	p := b.progress
	if p.day.Played() == 0 {
		return nil
	}
	parts := []string{v.Say(noPoints)}
	if p.day.Points > 0 {
		parts = []string{v.Say(pointsEarned, p.day.Points)}
	}
	if p.day.Place > 0 && b.day == v.Today() {
		parts = append(parts, v.Say(placeToday, p.day.Place))
	}
	if p.week.Place > 0 && b.day.Week() == v.Today().Week() {
		parts = append(parts, v.Say(placeThisWeek, p.week.Place))
	}
	lines := []string{commands.Dotted(parts...)}
	if p.second {
		lines = append(lines, commands.Small(v.Say(secondDaily, text.LanguageName(b.language))))
	}
	return lines
}

func (b board) streakLines(v view.View) []string {
	streak := b.progress.streak
	lines := []string{v.Say(streakLine, streak.Current, streak.Best)}
	switch {
	case b.won() && league.IsMilestone(streak.Current):
		lines = append(lines, v.Say(streakReached, streak.Current))
	case streak.Ended > 0 && streak.EndedBy == b.day:
		lines = append(lines, v.Say(streakEnded, streak.Ended))
	}
	return lines
}
