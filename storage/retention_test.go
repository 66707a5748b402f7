package storage_test

import (
	"testing"
	"time"

	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/storage"
	"parlor/storage/storagetest"
)

var (
	rightReading  = time.Date(2027, time.February, 8, 12, 0, 0, 0, time.UTC)
	wrongReadings = []time.Time{time.Unix(0, 0), time.Unix(60, 0), rightReading.AddDate(3, 0, 0)}
)

// passDays looks for servers to delete once a day, and returns the last time that it did.
func passDays(t *testing.T, store *storage.Store, now time.Time, days int) time.Time {
	t.Helper()
	for range days {
		now = now.Add(24 * time.Hour)
		must(t, store.DeleteLeftServers(t.Context(), domain.Shards{}, now))
	}
	return now
}

func TestAWrongClockNeitherHastensNorStopsAServersDeletion(t *testing.T) {
	for _, wrong := range wrongReadings {
		store := storagetest.Open(t, storagetest.Location(t))
		save(t, store, newGame(1, 1))
		must(t, store.MarkServerLeft(t.Context(), 1, wrong))
		now := passDays(t, store, rightReading, 20)
		must(t, store.DeleteLeftServers(t.Context(), domain.Shards{}, wrong))
		now = passDays(t, store, now, 10)
		if kept := store.RowCounts(t, "TRUE", "servers", "games"); len(kept) != 2 {
			t.Errorf("with a reading of %s, only %v lasted 30 days", wrong, kept)
		}
		passDays(t, store, now, 3)
		if left := store.RowCounts(t, "TRUE", "servers", "games", "seats", "holds"); len(left) > 0 {
			t.Errorf("with a reading of %s, %v stayed", wrong, left)
		}
	}
}

func TestOnlyAMembersRequestPutsOffAServersDeletion(t *testing.T) {
	for player, want := range map[domain.UserID]int{domain.Nobody: 0, 1: 1} {
		store := storagetest.Open(t, storagetest.Location(t))
		save(t, store, newGame(1, 1))
		must(t, store.SyncServers(t.Context(), domain.Shards{}, nil, rightReading))
		now := passDays(t, store, rightReading, 30)
		_, _, err := store.FindPreferences(t.Context(), player, 1)
		must(t, err)
		now = passDays(t, store, now, 30)
		if got := store.RowCounts(t, "TRUE", "servers")["servers"]; got != want {
			t.Errorf("%d servers after a request by %d", got, player)
		}
		passDays(t, store, now, 1)
		if left := store.RowCounts(t, "TRUE", "servers"); len(left) > 0 {
			t.Error("the server stayed after play had ceased")
		}
	}
}

func TestAWrongClockNeitherDropsNorLeavesAUsageKey(t *testing.T) {
	for _, wrong := range wrongReadings {
		store := storagetest.Open(t, storagetest.Location(t))
		c := newGame(1, 1)
		c.Once = []domain.UsageKey{{Name: "right", Expires: rightReading.Add(time.Hour)}, {Name: "wrong", Expires: wrong.Add(time.Hour)}}
		save(t, store, c)
		for _, now := range []time.Time{wrong, rightReading, rightReading.Add(time.Minute)} {
			must(t, store.DeleteExpiredKeys(t.Context(), now))
		}
		for _, key := range c.Once {
			if kept, err := store.IsKeyUsed(t.Context(), key.Name); err != nil || kept != (key.Name == "right") {
				t.Errorf("with a reading of %s, the %s key is kept: %v, %v", wrong, key.Name, kept, err)
			}
		}
	}
}

func TestAZoneChangedUnderAWrongClockKeepsTheDaysGoing(t *testing.T) {
	tokyo, err := time.LoadLocation("Asia/Tokyo")
	must(t, err)
	for _, wrong := range wrongReadings {
		store := storagetest.Open(t, storagetest.Location(t))
		save(t, store, finish(save(t, store, pair(1, domain.Seat{Player: 1}, domain.Seat{Player: 2})), today))
		must(t, store.ChangeServer(t.Context(), 1, domain.ServerChange{Zone: tokyo}, wrong))
		server, err := store.FindServer(t.Context(), 1)
		day := server.Calendar.Today(rightReading)
		if err != nil || day.String() != "2027-02-08" || server.Calendar.End(day).Sub(rightReading) != 3*time.Hour {
			t.Errorf("after a change at %s it is %s until %s: %v", wrong, day, server.Calendar.End(day), err)
		}
	}
}

func TestOldTotalsGoButNotForAWrongDate(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	sunday := today.Week().Last
	for i, day := range []calendar.Day{sunday - 60, sunday - 13, sunday, sunday + 1000, sunday + 1000, 0, sunday} {
		save(t, store, finish(save(t, store, pair(domain.GameID(i+1), domain.Seat{Player: 1}, domain.Seat{Player: 2})), day))
	}
	for span, want := range map[calendar.Span]int{
		sunday.Alone(): 2, sunday.Week(): 2, (sunday - 7).Week(): 1, calendar.Always: 7, (sunday - 60).Alone(): 0,
	} {
		if row, err := store.FindStanding(t.Context(), league.Leaderboard{League: 1, Kind: "test", Span: span}, 1); row.Points != want {
			t.Errorf("%v has %d points, not %d: %v", span, row.Points, want, err)
		}
	}
}
