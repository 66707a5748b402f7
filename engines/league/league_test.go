package league_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
)

func TestPlayersWithTheSamePointsShareAPlaceAcrossPages(t *testing.T) {
	// The page before has 9, 9, 7 and 7 points.
	page := league.Ranking{}
	for _, points := range []int{7, 5, 5, 1} {
		page.Rows = append(page.Rows, league.Standing{Total: league.Total{Points: points}})
	}
	page.SetPlaces(league.ByPoints, 4, 2)
	for i, want := range []int{3, 6, 6, 8} {
		if got := page.Rows[i].Place; got != want {
			t.Errorf("row %d has place %d, want %d", i, got, want)
		}
	}
}

func TestTheLookbackReachesAllOfLastWeek(t *testing.T) {
	for today := calendar.Day(20_000); today < 20_007; today++ {
		if lastWeek := (today - 7).Week(); today-lastWeek.First > league.LookbackDays {
			t.Errorf("day %d cannot reach day %d", today, lastWeek.First)
		}
	}
}

func TestStatisticsCountPlayedGamesAndTheTriesOfWins(t *testing.T) {
	var got league.Stats
	for _, game := range []struct {
		outcome domain.Outcome
		record  domain.Record
		counts  bool
	}{
		{domain.Won, domain.Record{Tries: 4}, true},
		{domain.Won, domain.Record{Tries: 4}, true},
		{domain.Lost, domain.Record{Tries: 6}, true},
		{domain.Drawn, domain.Record{}, true},
		{domain.Won, domain.Record{Tries: 2, HistoryOnly: true}, false},
		{domain.Unsolved, domain.Record{}, false},
		{domain.Excused, domain.Record{}, false},
	} {
		tally, counts := league.TallyOf(&game.record, domain.Result{Outcome: game.outcome})
		if counts != game.counts {
			t.Errorf("%+v counts: %t", game, counts)
		}
		if counts {
			got.Add(tally)
		}
	}
	want := league.Stats{Score: domain.Score{Won: 2, Lost: 1, Drawn: 1}, WinsByTries: map[int]int{0: 0, 4: 2}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestASearchStaysWithinItsRangeAndBeginsAtItsGame(t *testing.T) {
	days := league.ResultRange{Span: calendar.Span{First: 10, Last: 12}}
	start, end := league.Position{Day: 10}, league.Position{Day: 13}
	early, inside, late := league.Position{Day: 5, Game: 1}, league.Position{Day: 11, Game: 2}, league.Position{Day: 20, Game: 3}
	for _, c := range []struct {
		newer               bool
		from, after, before league.Position
	}{
		{false, league.Position{}, start, end},
		{false, inside, start, inside},
		{false, late, start, end},
		{true, inside, inside, end},
		{true, early, start, end},
	} {
		after, before := league.Search{From: c.from.Game, Newer: c.newer}.Bounds(days, c.from)
		if after != c.after || before != c.before {
			t.Errorf("%+v: got %+v to %+v", c, after, before)
		}
	}
}

func TestAPageOfHistoryIsOrderedByDayThenEndThenGame(t *testing.T) {
	a, b := league.Position{Day: 1, Ended: 9, Game: 9}, league.Position{Day: 2, Ended: 1, Game: 8}
	c, d := league.Position{Day: 2, Ended: 2, Game: 1}, league.Position{Day: 2, Ended: 2, Game: 2}
	for newer, want := range map[bool][]league.Position{true: {a, b, c}, false: {d, c, b}} {
		if got := (league.Search{Newer: newer, Limit: 3}).Page([]league.Position{d, a, c, b}); !slices.Equal(got, want) {
			t.Errorf("newer %t: got %v, want %v", newer, got, want)
		}
	}
}

// Released databases have keys of this name.
func TestAnAttemptKeepsItsStoredName(t *testing.T) {
	daily := league.Daily{Server: 7, League: 8, Kind: "wordle", Variant: domain.Variant{Mode: "daily", Language: "ca"}, Day: 1}
	if got, want := daily.On(20_000).Attempt(9), "wordle daily 7 ca 20000 9"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
