package storage_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"parlor/engines/calendar"
	"parlor/storage"
	"parlor/storage/storagetest"
)

const (
	players = 30
	today   = calendar.Day(20_000)
)

// season stores random games between players 1 to 30 in league 1, and returns each one's score.
func season(t *testing.T, store *storage.Store) map[storage.UserID]storage.Score {
	chance, scores := rand.New(rand.NewPCG(1, 2)), map[storage.UserID]storage.Score{}
	changes := make([]storage.Change, 400)
	for i := range changes {
		// Player 1 is in half of the games, which is many batches of a purge.
		pair := chance.Perm(players - 1)
		seats := []storage.Seat{{Player: storage.UserID(pair[0] + 2)}, {Player: storage.UserID(pair[1] + 2)}}
		if i%2 == 0 {
			seats[chance.IntN(2)].Player = 1
		}
		winner, loser := scores[seats[0].Player], scores[seats[1].Player]
		winner.Won++
		loser.Lost++
		scores[seats[0].Player], scores[seats[1].Player] = winner, loser
		changes[i] = storage.Change{
			Game: storage.Game{State: []byte("{}"), Header: storage.Header{
				ID: storage.GameID(i + 1), Kind: "test", Server: 1, Revision: 1, Ending: storage.PlayedOut, Ranked: true, Seats: seats,
			}},
			NewSeats: 2,
			Record: &storage.Record{League: 1, Day: today, Ended: time.UnixMilli(1), Results: []storage.Result{
				{Seat: seats[0], Rival: seats[1].Player, Outcome: storage.Won, Points: 1},
				{Seat: seats[1], Rival: seats[0].Player, Outcome: storage.Lost},
			}},
		}
	}
	must(t, sideBySide(len(changes), func(i int) error {
		_, err := store.Save(t.Context(), changes[i])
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
	var want []storage.Standing
	for player, score := range season(t, store) {
		if score.Won > 0 {
			want = append(want, storage.Standing{Player: player, Points: score.Won, Score: score})
		}
	}
	slices.SortFunc(want, func(a, b storage.Standing) int { return cmp.Or(b.Points-a.Points, int(a.Player-b.Player)) })
	for i := range want {
		want[i].Place = 1 + slices.IndexFunc(want, func(s storage.Standing) bool { return s.Points == want[i].Points })
	}

	board := storage.Board{League: 1, Kind: "test", Span: today.Week()}
	for size := 1; size <= 11; size++ {
		pages := slices.Collect(slices.Chunk(want, size))
		for page := range len(pages) + 1 {
			got, err := store.Ranking(t.Context(), board, page, size)
			if err != nil || got.Pages != len(pages) || !slices.Equal(got.Rows, pages[min(page, len(pages)-1)]) {
				t.Fatalf("page %d of size %d is %+v, %v", page, size, got, err)
			}
		}
	}
	for _, row := range want {
		if got, err := store.Standing(t.Context(), board, row.Player); err != nil || got != row {
			t.Errorf("got %+v, %v; want %+v", got, err, row)
		}
	}
}

var byPlayer = []string{"seats", "results", "members", "totals", "tallies", "streaks", "holds", "purges"}

func TestErasingLeavesNoRowAndEveryOpponentsScore(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	scores := season(t, store)
	unfinished, err := store.Erase(t.Context(), 1)
	_, later := store.Save(t.Context(), newGame(1001, 1))
	must(t, err, later, store.Purge(t.Context()))

	left := fmt.Sprint(store.RowCounts(t, "player = 1", byPlayer...), store.RowCounts(t, "rival = 1", "tallies"))
	if !unfinished || left != "map[holds:1 seats:1] map[]" {
		t.Errorf("left %s, and only the game begun afterwards should be", left)
	}
	for player := storage.UserID(2); player <= players; player++ {
		if stats, err := store.Stats(t.Context(), 1, player, "test"); err != nil || stats.Score != scores[player] {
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
	for player := range storage.UserID(players) {
		_, err := store.Void(t.Context(), 1, player+1)
		must(t, err)
	}
	must(t, store.Purge(t.Context()))
	if left := store.RowCounts(t, "TRUE", append(byPlayer, "games")...); len(left) > 0 {
		t.Errorf("voiding left %v", left)
	}

	season(t, store)
	must(t, store.Reset(t.Context(), 1, 1, 2), store.Purge(t.Context()))
	if left := store.RowCounts(t, "TRUE", append(byPlayer, "games")...); len(left) > 0 {
		t.Errorf("resetting left %v", left)
	}
}
