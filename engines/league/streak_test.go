package league_test

import (
	"testing"

	"parlor/engines/calendar"
	"parlor/engines/league"
)

// results reads one letter a day, up to today: W is won, E excused, L lost, O open and - not played.
func results(days string) (r league.DailyResults, today calendar.Day) {
	for i, letter := range days {
		today = calendar.Day(20_000 + i)
		switch letter {
		case 'W':
			r.Won = append(r.Won, today)
		case 'E':
			r.Excused = append(r.Excused, today)
		}
	}
	return r, today
}

func TestAPlayersStreakBreaksOnlyOnADayThatCanNoLongerBeWon(t *testing.T) {
	for days, want := range map[string]league.Streak{
		"--":      {},
		"WWW":     {Current: 3, Best: 3},
		"WW-":     {Current: 2, Best: 2},
		"WWO":     {Current: 2, Best: 2},
		"WWL":     {Best: 2},
		"WW--":    {Best: 2},
		"WWL-":    {Best: 2},
		"WWO-":    {Current: 2, Best: 2},
		"WWOW":    {Current: 3, Best: 3},
		"WWOL":    {Best: 2},
		"WW-OW":   {Current: 1, Best: 2},
		"WEEW":    {Current: 2, Best: 2},
		"WE-W":    {Current: 1, Best: 1},
		"WWE-":    {Current: 2, Best: 2},
		"EE":      {},
		"WWWLWW-": {Current: 2, Best: 3},
	} {
		r, today := results(days)
		last, yesterday := days[len(days)-1], days[len(days)-2]
		if got := r.PlayerStreak(today, last == 'W' || last == 'L', yesterday == 'O'); got != want {
			t.Errorf("%s: got %+v, want %+v", days, got, want)
		}
	}
}

func TestAStreakIsCurrentOnlyIfItReachesTheEnd(t *testing.T) {
	for days, want := range map[string]int{"WW": 2, "WW-": 0, "WWE": 2, "W-W": 1, "WEW": 2} {
		r, end := results(days)
		if got := r.StreakTo(end).Current; got != want {
			t.Errorf("%s: got %d, want %d", days, got, want)
		}
	}
}
