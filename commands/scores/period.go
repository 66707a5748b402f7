package scores

import "parlor/engines/calendar"

type period string

const (
	always   period = "all"
	month    period = "month"
	week     period = "week"
	lastWeek period = "last-week"
	today    period = "today"
)

var periods = []period{always, month, week, lastWeek, today}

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
