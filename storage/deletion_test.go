package storage_test

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/storage"
	"parlor/storage/storagetest"
)

// finish returns the move that ends a game in server 1 with a win for its first seat.
func finish(g domain.StoredGame, day calendar.Day) domain.Change {
	g.Revision++
	g.Ending, g.Ranked = domain.PlayedOut, true
	return domain.Change{Game: g, Record: &domain.Record{League: 1, Day: day, Ended: time.UnixMilli(1), Results: []domain.Result{
		{Seat: g.Seats[0], Rival: g.Seats[1].Player, Outcome: domain.Won, Points: 1},
		{Seat: g.Seats[1], Rival: g.Seats[0].Player, Outcome: domain.Lost},
	}}}
}

// pair returns the move that begins a game for two. It has no active keys, like one that was set aside.
func pair(id domain.GameID, seats ...domain.Seat) domain.Change {
	c := newGame(id, 0)
	c.Game.Seats, c.NewSeats, c.ActiveKeys = seats, len(seats), nil
	return c
}

func save(t *testing.T, store *storage.Store, c domain.Change) domain.StoredGame {
	t.Helper()
	_, err := store.SaveChange(t.Context(), c)
	must(t, err)
	return c.Game
}

func TestAResultIsWhollyBeforeOrAfterADeletion(t *testing.T) {
	for name, remove := range map[string]func(*storage.Store) error{
		"reset": func(s *storage.Store) error { return s.ResetLeague(t.Context(), 1, 1, 2) },
		"void":  func(s *storage.Store) error { _, err := s.VoidPlayer(t.Context(), 1, 1); return err },
		"erase": func(s *storage.Store) error { _, err := s.ErasePlayer(t.Context(), 1); return err },
	} {
		t.Run(name, func(t *testing.T) {
			store := storagetest.Open(t, storagetest.Location(t))
			const games, players = 240, 8
			var ended atomic.Int64
			must(t, sideBySide(players, func(worker int) error {
				for i := worker; i < games; i += players {
					seats := []domain.Seat{{Player: 1}, {Player: domain.UserID(2 + i%3)}}
					begin := pair(domain.GameID(i+1), seats[i%2], seats[1-i%2])
					_, err := store.SaveChange(t.Context(), begin)
					if err == nil {
						_, err = store.SaveChange(t.Context(), finish(begin.Game, today))
					}
					if err == nil && ended.Add(1) == games/2 {
						err = errors.Join(remove(store), store.Purge(t.Context()))
					}
					// An erasure takes open games away.
					if err != nil && !errors.Is(err, domain.ErrConflict) {
						return err
					}
				}
				return nil
			})...)

			const own = ` FROM results r WHERE r.league = %[1]s.league AND r.player = %[1]s.player)`
			for _, c := range [][2]string{
				{"results", `league <> (SELECT league FROM servers)`},
				{"results", `NOT EXISTS (SELECT 1 FROM seats s WHERE s.game = results.game AND s.player = results.player)`},
				{"results", `NOT EXISTS (SELECT 1 FROM members m WHERE m.league = results.league AND m.player = results.player)`},
				{"results", `NOT EXISTS (SELECT 1 FROM totals m WHERE m.league = results.league AND m.player = results.player)`},
				{"totals", `won + lost <> (SELECT count(*)` + fmt.Sprintf(own, "totals")},
				{"members", `(SELECT coalesce(sum(won + lost), 0) FROM tallies t WHERE t.league = members.league AND t.player = members.player)
					<> (SELECT count(*)` + fmt.Sprintf(own, "members")},
				{"games", `(SELECT count(*) FROM results WHERE game = id AND listed) <> 1`},
				{"purges", `TRUE`},
			} {
				if wrong := store.RowCounts(t, c[1], c[0]); len(wrong) > 0 {
					t.Errorf("%v where %s", wrong, c[1])
				}
			}
		})
	}
}

func TestErasingTakesAnOpenGameThatHasNoActiveKey(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	save(t, store, pair(0, domain.Seat{Player: 2}, domain.Seat{Player: 1}))
	season(t, store)
	_, err := store.ErasePlayer(t.Context(), 1)
	if _, missing := store.FindGame(t.Context(), 0); err != nil || !errors.Is(missing, domain.ErrNotFound) {
		t.Errorf("got %v, then %v", err, missing)
	}
}

func TestDeletionsAreLoggedWithoutThePlayer(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	var log bytes.Buffer
	store.Log = slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if a.Key == slog.TimeKey || a.Key == slog.LevelKey {
			return slog.Attr{}
		}
		return a
	}}))
	season(t, store)
	_, voided := store.VoidPlayer(t.Context(), 1, 999)
	_, erased := store.ErasePlayer(t.Context(), 1)
	must(t, voided, erased, store.Purge(t.Context()))
	now := time.Now()
	must(t, store.MarkServerLeft(t.Context(), 1, now), store.MarkServerJoined(t.Context(), 1), store.MarkServerLeft(t.Context(), 1, now), store.MarkServerLeft(t.Context(), 1, now))
	passDays(t, store, now, 31)
	must(t, store.Purge(t.Context()))

	const marked = `msg="the bot is not in this server, so its data will be deleted unless somebody plays there" server=1 in_days=30`
	want := strings.Join([]string{
		`msg="finished a deletion" of="a player's results" league=1`,
		`msg="queued a deletion" of="a player's data"`,
		`msg="finished a deletion" of="a player's data"`,
		marked,
		`msg="the bot is back in this server, so its data is kept" server=1`,
		marked,
		`msg="queued a deletion" of="a server's results" league=1`,
		`msg="deleted a server that the bot is not in" server=1 league=1`,
		`msg="finished a deletion" of="a server's results" league=1`,
		``,
	}, "\n")
	if log.String() != want {
		t.Errorf("got\n%swant\n%s", &log, want)
	}
}
