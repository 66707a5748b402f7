package scores

import (
	"parlor/commands/games"
	"parlor/engines/calendar"
	"parlor/engines/league"
)

type period string

const (
	always   period = "all"
	month    period = "month"
	week     period = "week"
	lastWeek period = "last-week"
	today    period = "today"
)

var periods = []period{always, month, week, lastWeek, today}

// usualPeriod is the period that a command shows unless it is told another.
func usualPeriod(command string, game *games.Game) period {
	if command == Ranking && game.MainRanking.Mode == league.DailyMode {
		return week
	}
	return always
}

func (p period) span(day calendar.Day) calendar.Span {
	switch p {
	case month:
		return day.Month()
	case week:
		return day.Week()
	case lastWeek:
		return (day - 7).Week()
	case today:
		return day.Alone()
	}
	return calendar.Always
}
