package storage_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/storage"
	"parlor/storage/storagetest"
)

const (
	players = 30
	today   = calendar.Day(20_000)
)

// season stores random games between players 1 to 30 in league 1, and returns each one's score.
func season(t *testing.T, store *storage.Store) map[domain.UserID]domain.Score {
	chance, scores := rand.New(rand.NewPCG(1, 2)), map[domain.UserID]domain.Score{}
	changes := make([]domain.Change, 400)
	for i := range changes {
		// Player 1 is in half of the games, which is many batches of a purge.
		pair := chance.Perm(players - 1)
		seats := []domain.Seat{{Player: domain.UserID(pair[0] + 2)}, {Player: domain.UserID(pair[1] + 2)}}
		if i%2 == 0 {
			seats[chance.IntN(2)].Player = 1
		}
		winner, loser := scores[seats[0].Player], scores[seats[1].Player]
		winner.Won++
		loser.Lost++
		scores[seats[0].Player], scores[seats[1].Player] = winner, loser
		changes[i] = domain.Change{
			Game: domain.StoredGame{State: []byte("{}"), Header: domain.Header{
				ID: domain.GameID(i + 1), Kind: "test", Server: 1, Revision: 1, Ending: domain.PlayedOut, Ranked: true, Seats: seats,
			}},
			NewSeats: 2,
			Record: &domain.Record{League: 1, Day: today, Ended: time.UnixMilli(1), Results: []domain.Result{
				{Seat: seats[0], Rival: seats[1].Player, Outcome: domain.Won, Points: 1},
				{Seat: seats[1], Rival: seats[0].Player, Outcome: domain.Lost},
			}},
		}
	}
	must(t, sideBySide(len(changes), func(i int) error {
		_, err := store.SaveChange(t.Context(), changes[i])
		return err
	})...)
	return scores
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := cmp.Or(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestEveryPageOfARankingAgreesWithASort(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	var want []league.Standing
	for player, score := range season(t, store) {
		if score.Won > 0 {
			want = append(want, league.Standing{Player: player, Total: league.Total{Points: score.Won, Score: score}})
		}
	}
	slices.SortFunc(want, func(a, b league.Standing) int { return cmp.Or(b.Points-a.Points, int(a.Player-b.Player)) })
	for i := range want {
		want[i].Place = 1 + slices.IndexFunc(want, func(s league.Standing) bool { return s.Points == want[i].Points })
	}

	board := league.Leaderboard{League: 1, Kind: "test", Span: today.Week()}
	for size := 1; size <= 11; size++ {
		pages := slices.Collect(slices.Chunk(want, size))
		for page := range len(pages) + 1 {
			got, err := store.FindRanking(t.Context(), board, page, size)
			if err != nil || got.Pages != len(pages) || !slices.Equal(got.Rows, pages[min(page, len(pages)-1)]) {
				t.Fatalf("page %d of size %d is %+v, %v", page, size, got, err)
			}
		}
	}
	for _, row := range want {
		if got, err := store.FindStanding(t.Context(), board, row.Player); err != nil || got != row {
			t.Errorf("got %+v, %v; want %+v", got, err, row)
		}
	}
}

var byPlayer = []string{"seats", "results", "members", "totals", "tallies", "streaks", "holds", "purges"}

func TestErasingLeavesNoRowAndEveryOpponentsScore(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	scores := season(t, store)
	unfinished, err := store.ErasePlayer(t.Context(), 1)
	_, later := store.SaveChange(t.Context(), newGame(1001, 1))
	must(t, err, later, store.Purge(t.Context()))

	left := fmt.Sprint(store.RowCounts(t, "player = 1", byPlayer...), store.RowCounts(t, "rival = 1", "tallies"))
	if !unfinished || left != "map[holds:1 seats:1] map[]" {
		t.Errorf("left %s, and only the game begun afterwards should be", left)
	}
	for player := domain.UserID(2); player <= players; player++ {
		if stats, err := store.FindStats(t.Context(), 1, player, "test"); err != nil || stats.Score != scores[player] {
			t.Errorf("player %d has %+v, %v; want %+v", player, stats.Score, err, scores[player])
		}
	}
	if listed := store.RowCounts(t, "listed", "results")["results"]; listed != 400 {
		t.Errorf("history lists %d games", listed)
	}
}

func TestVoidingEveryoneOrResettingLeavesNoGame(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	season(t, store)
	for player := range domain.UserID(players) {
		_, err := store.VoidPlayer(t.Context(), 1, player+1)
		must(t, err)
	}
	must(t, store.Purge(t.Context()))
	if left := store.RowCounts(t, "TRUE", append(byPlayer, "games")...); len(left) > 0 {
		t.Errorf("voiding left %v", left)
	}

	season(t, store)
	must(t, store.ResetLeague(t.Context(), 1, 1, 2), store.Purge(t.Context()))
	if left := store.RowCounts(t, "TRUE", append(byPlayer, "games")...); len(left) > 0 {
		t.Errorf("resetting left %v", left)
	}
}

func TestHistoryGoesOnFromAGameUnlessItIsGone(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	season(t, store)
	for _, c := range []struct {
		from  domain.GameID
		newer bool
		want  []domain.GameID
	}{
		{0, false, []domain.GameID{400, 399}},
		{50, false, []domain.GameID{49, 48}},
		{50, true, []domain.GameID{51, 52}},
		{999, false, nil},
	} {
		found, err := store.SearchHistory(t.Context(), league.Search{
			League: 1, Kind: "test", Ranges: []league.ResultRange{{Outcome: domain.Won, Span: calendar.Always}},
			From: c.from, Newer: c.newer, Limit: 2,
		})
		if err != nil || !slices.EqualFunc(found, c.want, func(p league.Position, id domain.GameID) bool { return p.Game == id }) {
			t.Errorf("%+v: got %v, %v", c, found, err)
		}
	}
}
