package bench

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
	"parlor/storage"
)

// Half of the games are in one large server, and the rest in small ones of ten players.
const (
	// largeServer is the terminal's, so that both interfaces can be timed on the same rows.
	largeServer  domain.ServerID = 1 << 22
	largePlayers                 = 20_000
	smallServers                 = 2000
	// busyPlayer has busyGames of the large server's, against thousands of rivals.
	busyPlayer = "alice"
	busyGames  = 10_000
	seededDays = 365
)

// idOf gives a name the id that the terminal would.
func idOf(name string) domain.UserID {
	id, _ := strconv.ParseInt(name, 36, 64)
	return domain.UserID(id)
}

// seeder makes a year of finished games that ends now.
type seeder struct {
	chance  *rand.Rand
	answers map[string][]wordle.Word
	// dailies remembers who has played today's.
	dailies map[string]bool
	day     calendar.Day
}

func seed(ctx context.Context, store *storage.Store, games int) error {
	s := seeder{chance: rand.New(rand.NewPCG(1, 2)), answers: map[string][]wordle.Word{
		"en": words.Find(words.English).Dictionary().Answers(), "ca": words.Find("ca").Dictionary().Answers(),
	}}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(256)
	now := time.Now()
	for i := 0; i < games && ctx.Err() == nil; i++ {
		ended := now.Add(-seededDays * 24 * time.Hour / time.Duration(games) * time.Duration(games-i))
		change := s.game(domain.GameID(i+1), ended, i%(games/busyGames) == 0)
		group.Go(func() error {
			_, err := store.SaveChange(ctx, change)
			return cmp.Or(err, drawWord(ctx, store, change))
		})
	}
	return group.Wait()
}

// drawWord stores a daily's word, as opening the game would have.
func drawWord(ctx context.Context, store *storage.Store, c domain.Change) error {
	if c.Record.Variant.Mode != league.DailyMode {
		return nil
	}
	puzzle := league.Daily{Server: c.Game.Server, Variant: c.Record.Variant, Day: c.Record.Day}
	_, err := store.DrawDailyWord(ctx, puzzle, func([]string) (string, bool) { return c.Record.Word, false })
	return err
}

func (s *seeder) game(id domain.GameID, ended time.Time, busy bool) domain.Change {
	if day := calendar.Date(ended.UTC().Date()); day != s.day {
		s.day, s.dailies = day, map[string]bool{}
	}
	server, first, size := largeServer, 0, largePlayers
	if small := s.chance.IntN(smallServers); !busy && id%2 == 0 {
		server, first, size = domain.ServerID(small+2)<<22, largePlayers+10*small, 10
	}
	one := s.chance.IntN(size)
	names := []string{fmt.Sprint("p", first+one), fmt.Sprint("p", first+(one+1+s.chance.IntN(size-1))%size)}
	if busy {
		names[0] = busyPlayer
	}
	seats := []domain.Seat{{Player: idOf(names[0]), Name: names[0]}, {Player: idOf(names[1]), Name: names[1]}}

	c := domain.Change{Record: &domain.Record{League: domain.LeagueID(server), Day: s.day, Ended: ended}}
	c.Game.Header = domain.Header{ID: id, Server: server, Channel: 1, Revision: 1, Ending: domain.PlayedOut, Ranked: true, Seats: seats[:1]}
	c.Record.Results = []domain.Result{{Seat: seats[0], Outcome: domain.Won, Points: 1}}
	switch roll := s.chance.IntN(100); {
	case roll < 60:
		s.wordle(&c)
	case roll < 80:
		s.duel(&c, "ttt", seats, `{"board":[7,24],"signs":["X","O"],"difficulty":"medium"}`)
	case roll < 93:
		s.duel(&c, "rps", seats, `{"best_of":3,"rounds":[[1,3],[2,2],[2,1]]}`)
	default:
		c.Game.Kind, c.Game.Shared = "guess", true
		c.Game.State = []byte(`{"max":1000,"low":7,"high":7,"guesses":9,"solved":true,"secret":7,"latest":[{"seat":0,"number":7}]}`)
	}
	c.NewSeats = len(c.Game.Seats)
	return c
}

func (s *seeder) duel(c *domain.Change, kind string, seats []domain.Seat, match string) {
	s.chance.Shuffle(2, func(i, j int) { seats[i], seats[j] = seats[j], seats[i] })
	c.Game.Kind, c.Game.Seats = kind, seats
	c.Game.State = []byte(`{"match":` + match + `,"accepted":true,"moved":[true,true]}`)
	c.Record.Results = []domain.Result{
		{Seat: seats[0], Rival: seats[1].Player, Outcome: domain.Won, Points: 1},
		{Seat: seats[1], Rival: seats[0].Player, Outcome: domain.Lost},
	}
}

func (s *seeder) wordle(c *domain.Change) {
	variant := domain.Variant{Mode: "daily", Language: "en"}
	if s.chance.IntN(20) == 0 {
		variant.Language = "ca"
	}
	answers := s.answers[variant.Language]
	g := wordle.Game{Answer: answers[(int(s.day)+int(c.Game.Server>>22))%len(answers)]}
	if attempt := fmt.Sprint(c.Game.Seats[0].Player, variant.Language); s.dailies[attempt] || s.chance.IntN(3) == 0 {
		variant.Mode, g.Answer = "practice", answers[s.chance.IntN(len(answers))]
	} else {
		s.dailies[attempt] = true
	}
	// A seventh try is a loss. The wrong guesses are the words that follow the answer's.
	tries, at := 2+s.chance.IntN(6), slices.Index(answers, g.Answer)
	for try := 1; try < tries; try++ {
		g.Guesses = append(g.Guesses, answers[(at+97*try)%len(answers)])
	}
	result := &c.Record.Results[0]
	result.Points = wordle.Tries + 1 - tries
	if result.Points > 0 {
		g.Guesses = append(g.Guesses, g.Answer)
	} else {
		result.Outcome = domain.Lost
	}
	c.Game.Kind, c.Record.Variant, c.Record.Word, c.Record.Tries = "wordle", variant, g.Answer.String(), len(g.Guesses)
	c.Game.State, _ = json.Marshal(map[string]any{ // these values always encode
		"answer": g.Answer, "guesses": g.Guesses, "mode": variant.Mode, "language": variant.Language, "day": s.day,
		"by": make([]int, len(g.Guesses)), "opened": []int{1},
	})
}
