package calendar_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"parlor/engines/calendar"
)

func zone(t *testing.T, name string) *time.Location {
	t.Helper()
	z, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return z
}

func TestDayChangesAtLocalMidnight(t *testing.T) {
	for _, c := range []struct{ zone, day, ends string }{
		{"Europe/Madrid", "2027-03-28", "2027-03-28T22:00:00Z"},  // 23 hours
		{"Europe/Madrid", "2027-10-31", "2027-10-31T23:00:00Z"},  // 25 hours
		{"America/Havana", "2027-03-13", "2027-03-14T05:00:00Z"}, // midnight is skipped
		{"America/Havana", "2027-11-06", "2027-11-07T04:00:00Z"}, // midnight comes twice
		{"America/Santiago", "2027-04-03", "2027-04-04T04:00:00Z"},
		{"Asia/Kathmandu", "2027-01-01", "2027-01-01T18:15:00Z"},
	} {
		cal := calendar.Calendar{Zone: zone(t, c.zone)}
		ends, _ := time.Parse(time.RFC3339, c.ends)
		day := cal.Today(ends.Add(-time.Second))
		if day.String() != c.day || cal.Today(ends) != day+1 || !cal.End(day).Equal(ends) {
			t.Errorf("%s: %s ends %s, then %s; want %s to end %s", c.zone, day, cal.End(day).UTC(), cal.Today(ends), c.day, c.ends)
		}
	}
}

func TestWeeksAndMonths(t *testing.T) {
	sunday := calendar.Date(2028, time.February, 6)
	week, month := sunday.Week(), sunday.Month()
	got := [4]string{week.First.String(), week.Last.String(), month.First.String(), month.Last.String()}
	if want := [4]string{"2028-01-31", "2028-02-06", "2028-02-01", "2028-02-29"}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestChangingZoneNeverRepeatsSkipsOrCutsOffADay(t *testing.T) {
	var zones []*time.Location
	for _, name := range []string{"UTC", "Europe/Madrid", "Pacific/Kiritimati", "Pacific/Pago_Pago", "America/Los_Angeles", "Asia/Kolkata"} {
		zones = append(zones, zone(t, name))
	}
	chance := rand.New(rand.NewPCG(1, 2))
	cal, now := calendar.Calendar{Zone: time.UTC}, time.Date(2027, time.March, 1, 0, 0, 0, 0, time.UTC)
	day, began := cal.Today(now), now
	for range 100_000 {
		if chance.IntN(40) == 0 {
			moved := cal.Move(zones[chance.IntN(len(zones))], now)
			if moved.Today(now) != day || !moved.End(day-1).Equal(began) || moved.End(day).Before(now) {
				t.Fatalf("at %s, moving from %s to %s changed the day under way", now, cal.Zone, moved.Zone)
			}
			cal = moved
		}
		ends := cal.End(day)
		now = now.Add(30 * time.Minute)
		switch today := cal.Today(now); {
		case today == day && now.Before(ends):
		case today == day+1 && now.Equal(ends) && now.Sub(began) >= 12*time.Hour:
			day, began = today, now
		default:
			t.Fatalf("at %s in %s: %s, begun %s and to end %s, became %s", now, cal.Zone, day, began, ends, today)
		}
	}
	later := now.Add(7 * 24 * time.Hour)
	if want := calendar.Date(later.In(cal.Zone).Date()); cal.Today(later) != want {
		t.Errorf("a week after the last change it is %s, not %s", cal.Today(later), want)
	}
}
