package league

import (
	"slices"

	"parlor/engines/calendar"
	"parlor/engines/domain"
)

const (
	// DailyMode is the mode of a puzzle that is played once a day. Its rankings count one game a day.
	DailyMode = "daily"
	// BestDays is how many of a player's dailies earn points in a week.
	BestDays = 5
)

// Boards lists the rankings in which a variant counts: its mode's, and its language's within that.
// Modes are never added together.
func Boards(v domain.Variant) []domain.Variant {
	return slices.Compact([]domain.Variant{{Mode: v.Mode}, v})
}

// Total is what a player has earned on one board in one period.
type Total struct {
	Points int
	domain.Score
	// Tries is the sum over the games won.
	Tries int
	// Game marks the daily that counts by when it was begun (see domain.Record), if the period is one day of dailies.
	Game domain.GameID
}

// plus returns the total with another added to it, or with a sign of -1 taken from it.
func (t Total) plus(other Total, sign int) Total {
	t.Points += sign * other.Points
	t.Won += sign * other.Won
	t.Lost += sign * other.Lost
	t.Drawn += sign * other.Drawn
	t.Tries += sign * other.Tries
	return t
}

// Totals are a player's totals on one board. Counting a game needs those of SpansRead.
type Totals map[calendar.Span]Total

// SpansRead lists the periods whose totals decide what a day's game changes.
func SpansRead(day calendar.Day) []calendar.Span {
	spans, week := []calendar.Span{day.Week(), day.Month(), calendar.Always}, day.Week()
	for d := week.First; d <= week.Last; d++ {
		spans = append(spans, d.Alone())
	}
	return spans
}

// Add counts a game in each of its day's Spans.
func (t Totals) Add(day calendar.Day, game Total) {
	for _, span := range Spans(day) {
		t[span] = t[span].plus(game, 1)
	}
}

// AddDaily counts a daily, unless one that was begun before it counts for that day. It takes the
// place of one that was begun after it and finished sooner.
func (t Totals) AddDaily(day calendar.Day, id domain.GameID, game Total) {
	counted := t[day.Alone()]
	if counted.Game != 0 && counted.Game < id {
		return
	}
	t.Add(day, game.plus(counted, -1))
	game.Game = id
	t[day.Alone()] = game

	week := t[day.Week()]
	week.Points = t.bestDays(day.Week())
	t[day.Week()] = week
}

// bestDays adds up the points of a week's best days.
func (t Totals) bestDays(week calendar.Span) (sum int) {
	var points []int
	for day := week.First; day <= week.Last; day++ {
		points = append(points, t[day.Alone()].Points)
	}
	slices.Sort(points)
	for _, p := range points[len(points)-BestDays:] {
		sum += p
	}
	return sum
}
