package storage_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/storage"
	"parlor/storage/storagetest"
)

// played is a finished game, as the model remembers it.
type played struct {
	id      domain.GameID
	player  domain.UserID
	kind    string
	variant domain.Variant
	day     calendar.Day
	outcome domain.Outcome
	tries   int
	ranked  bool
}

func (p played) points() int {
	switch {
	case p.outcome != domain.Won:
		return 0
	case p.kind == "guess":
		return 1
	}
	return 7 - p.tries
}

func (p played) change(leagueID domain.LeagueID, ended int64) domain.Change {
	seat := domain.Seat{Player: p.player, Name: fmt.Sprint("player ", p.player)}
	return domain.Change{
		Game: domain.StoredGame{State: []byte("{}"), Header: domain.Header{
			ID: p.id, Kind: p.kind, Server: 1, Revision: 1, Ending: domain.PlayedOut, Ranked: p.ranked, Seats: []domain.Seat{seat},
		}},
		NewSeats: 1,
		Record: &domain.Record{
			League: leagueID, Variant: p.variant, Day: p.day, Tries: p.tries, Ended: time.UnixMilli(ended),
			Results: []domain.Result{{Seat: seat, Outcome: p.outcome, Points: p.points()}},
		},
	}
}

// model keeps every game that still counts, and works each board out from them alone.
type model struct {
	chance *rand.Rand
	league domain.LeagueID
	lastID domain.GameID
	games  []played
}

const modelPlayers = 5

// deal returns a day's games in the order in which they end, which is not that in which they began.
func (m *model) deal(day calendar.Day) (games []played) {
	for player := domain.UserID(1); player <= modelPlayers; player++ {
		for _, mode := range []string{"daily", "practice"} {
			for _, language := range []string{"en", "ca"} {
				p := played{player: player, kind: "wordle", variant: domain.Variant{Mode: mode, Language: language}, day: day, ranked: true}
				p.outcome, p.tries = domain.Won, 1+m.chance.IntN(6)
				switch roll := m.chance.IntN(20); {
				case roll < int(player), mode == "practice" && roll < 16:
					continue
				case roll == 18:
					p.outcome, p.tries = domain.Lost, m.chance.IntN(7)
				case roll == 19 && mode == "daily":
					p.outcome, p.tries = domain.Excused, 0
				}
				games = append(games, p)
			}
		}
	}
	for range m.chance.IntN(6) {
		games = append(games, played{player: domain.UserID(1 + day%2), kind: "guess", day: day, outcome: domain.Won, ranked: true})
	}
	m.chance.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
	for i, nth := range m.chance.Perm(len(games)) {
		games[i].id = m.lastID + 1 + domain.GameID(nth)
	}
	m.lastID += domain.GameID(len(games))
	return games
}

func (m *model) forget(player domain.UserID) {
	m.games = slices.DeleteFunc(m.games, func(p played) bool { return p.player == player })
}

// counted returns the games of a player's that a board counts.
func (m *model) counted(b league.Leaderboard, player domain.UserID) (games []played) {
	for _, p := range m.games {
		if p.player == player && p.kind == b.Kind && p.ranked && p.outcome != domain.Excused && p.variant.Mode == b.Filter.Mode &&
			cmp.Or(b.Filter.Language, p.variant.Language) == p.variant.Language && b.Span.First <= p.day && p.day <= b.Span.Last {
			games = append(games, p)
		}
	}
	if b.Filter.Mode != "daily" {
		return games
	}
	slices.SortFunc(games, func(a, b played) int { return cmp.Compare(a.id, b.id) })
	return slices.CompactFunc(games, func(a, b played) bool { return a.day == b.day })
}

func (m *model) standing(b league.Leaderboard, player domain.UserID) league.Standing {
	row, games := league.Standing{Player: player, Name: fmt.Sprint("player ", player)}, m.counted(b, player)
	slices.SortFunc(games, func(a, b played) int { return b.points() - a.points() })
	for i, p := range games {
		daily := p.variant.Mode == "daily"
		if !daily || b.Span != p.day.Week() || i < 5 {
			row.Points += p.points()
		}
		if daily && b.Span == p.day.Alone() {
			row.Game = p.id
		}
		if p.outcome == domain.Won {
			row.Won, row.Tries = row.Won+1, row.Tries+p.tries
		} else {
			row.Lost++
		}
	}
	return row
}

func (m *model) ranking(b league.Leaderboard) (rows []league.Standing) {
	for player := domain.UserID(1); player <= modelPlayers; player++ {
		if row := m.standing(b, player); row.Points > 0 || b.By == league.ByAverage && row.Played() > 0 {
			rows = append(rows, row)
		}
	}
	compare := func(x, y league.Standing) int {
		if b.By == league.ByPoints {
			return y.Points - x.Points
		}
		return cmp.Or(min(y.Played()/5, 1)-min(x.Played()/5, 1), (x.Tries+7*x.Lost)*y.Played()-(y.Tries+7*y.Lost)*x.Played())
	}
	slices.SortStableFunc(rows, compare)
	for i := range rows {
		rows[i].Place = 1 + slices.IndexFunc(rows, func(row league.Standing) bool { return compare(row, rows[i]) == 0 })
	}
	return rows
}

// check compares every board that can be asked for on a day, in pages of three.
func (m *model) check(t *testing.T, store *storage.Store, day calendar.Day) {
	t.Helper()
	spans := []calendar.Span{day.Alone(), day.Week(), (day - 7).Week(), day.Month(), calendar.Always}
	if day-day.Month().First < 7 {
		spans = append(spans, (day - 7).Month())
	}
	boards := []league.Leaderboard{{Kind: "guess"}}
	for _, language := range []string{"", "en", "ca"} {
		daily, practice := domain.Variant{Mode: "daily", Language: language}, domain.Variant{Mode: "practice", Language: language}
		boards = append(boards, league.Leaderboard{Kind: "wordle", Filter: practice},
			league.Leaderboard{Kind: "wordle", Filter: daily}, league.Leaderboard{Kind: "wordle", Filter: daily, By: league.ByAverage})
	}
	for _, b := range boards {
		for _, span := range spans {
			b.League, b.Span = m.league, span
			var got []league.Standing
			for page, pages := 0, 1; page < pages; page++ {
				ranking, err := store.FindRanking(t.Context(), b, page, 3)
				must(t, err)
				got, pages = append(got, ranking.Rows...), ranking.Pages
			}
			if want := m.ranking(b); !slices.Equal(want, got) {
				t.Fatalf("on %s, %+v:\n%s", day, b, gocmp.Diff(want, got))
			}
			if len(got) > 0 {
				want := got[m.chance.IntN(len(got))]
				if own, err := store.FindStanding(t.Context(), b, want.Player); own != want {
					t.Fatalf("on %s, %+v has %+v, not %+v: %v", day, b, own, want, err)
				}
			}
		}
	}
}

// remove voids or erases a player, or resets the server, and may leave the rest of the deletion queued.
func (m *model) remove(t *testing.T, store *storage.Store) {
	t.Helper()
	var err error
	switch player, roll := domain.UserID(1+m.chance.IntN(modelPlayers)), m.chance.IntN(7); {
	case roll == 0:
		err = store.ResetLeague(t.Context(), 1, m.league, domain.RequestID(m.league+1))
		m.league, m.games = m.league+1, nil
	case roll%2 == 0:
		_, err = store.VoidPlayer(t.Context(), 1, player)
		m.forget(player)
	default:
		_, err = store.ErasePlayer(t.Context(), player)
		m.forget(player)
	}
	must(t, err)
	if m.chance.IntN(2) == 0 {
		must(t, store.Purge(t.Context()))
	}
}

func TestEveryBoardAgreesWithAModelOverMonthsOfPlay(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	m := model{chance: rand.New(rand.NewPCG(3, 4)), league: 1}
	for day := today; day < today+100; day++ {
		games, leagueID := m.deal(day), m.league
		for i := range games {
			// The quota of /guess is its command's to set.
			games[i].ranked = games[i].kind != "guess" || i%4 > 0
		}
		must(t, sideBySide(len(games), func(i int) error {
			_, err := store.SaveChange(t.Context(), games[i].change(leagueID, int64(games[i].id)))
			return err
		})...)
		m.games = append(m.games, games...)
		if m.chance.IntN(7) == 0 {
			m.remove(t, store)
		}
		if day%4 == 0 {
			m.check(t, store, day)
		}
	}
}

func TestAnUpgradeCountsTheBoardsAgain(t *testing.T) {
	const days = 45
	old := storagetest.FirstRelease(t, storagetest.SQLite(t))
	db := bareSQLite(t, old)
	m := model{chance: rand.New(rand.NewPCG(5, 6)), league: 1}
	script := "BEGIN;"
	for player := 1; player <= modelPlayers; player++ {
		script += fmt.Sprintf(`INSERT INTO members VALUES (1, %[1]d, 'player %[1]d');`, player)
	}
	bareExec(t, db, script+"COMMIT")
	for day := today; day <= today+days; day++ {
		script = "BEGIN;"
		if day == today+days-3 {
			// Player 2 is voided and player 3 erased, and the purges have yet to run.
			script += fmt.Sprintf(`INSERT INTO purges VALUES (1, 2, %d), (0, 3, %d); DELETE FROM totals WHERE player IN (2, 3);`, day*100-1, m.lastID)
			m.forget(2)
			m.forget(3)
		}
		guessWins := 0
		for i, p := range m.deal(day) {
			script += p.inFirstFormat(int(day)*100 + i)
			if p.kind == "guess" {
				guessWins++
				p.ranked = guessWins <= 3
			}
			m.games = append(m.games, p)
		}
		bareExec(t, db, script+"COMMIT")
	}
	location := storagetest.Location(t)
	must(t, storage.Copy(t.Context(), old, location, func(storage.Progress) {}))
	m.check(t, storagetest.Open(t, location), today+days)
}

// inFirstFormat returns the statements with which release 0.1.0 would have stored the game.
func (p played) inFirstFormat(ended int) string {
	script := fmt.Sprintf(`INSERT INTO games VALUES (%[1]d, '%[2]s', 1, 1, FALSE, 0, 1, 0, 0, 1, TRUE, '{}');
		INSERT INTO results VALUES (%[1]d, %[3]d, 1, '%[2]s', '%[4]s/%[5]s', %[6]d, TRUE, '', %[7]d, %[8]d, %[9]d);`,
		p.id, p.kind, p.player, p.variant.Mode, p.variant.Language, p.outcome, p.tries, p.day, ended)
	if p.outcome == domain.Excused {
		return script
	}
	score := p.outcome.Score()
	for _, filter := range p.variant.Filters() {
		for _, span := range league.Spans(p.day) {
			script += fmt.Sprintf(`INSERT INTO totals VALUES (1, %d, %d, '%s/%s/%s', %d, %d, %d, 0, %d) ON CONFLICT DO UPDATE
				SET points = points + excluded.points, won = won + excluded.won, lost = lost + excluded.lost, tries = tries + excluded.tries;`,
				p.player, int64(span.Last)<<20|int64(span.First), p.kind, filter.Mode, filter.Language, p.points(), score.Won, score.Lost, score.Won*p.tries)
		}
	}
	return script
}

func TestMilestonesAreTheStreaksThatAWinMadeExact(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	puzzle := league.Daily{Server: 1, League: 1, Kind: "wordle", Variant: domain.Variant{Mode: "daily", Language: "en"}, Day: today}
	var games []played
	// Each run ends today: w is a win, l a loss, e an excused day and - a missed one.
	for i, run := range []string{"wwwwwww", "wwwwwwww", "wwwewwww", "ww-wwwwwww", "wwwlwwww", "wwwwwwwe", "wwwwwwwwwwwwwwwwwwwwwwwwwwwwww"} {
		for at, mark := range run {
			if outcome := map[rune]domain.Outcome{'w': domain.Won, 'l': domain.Lost, 'e': domain.Excused}[mark]; outcome != 0 {
				games = append(games, played{
					id: domain.GameID(len(games) + 1), player: domain.UserID(i + 1), kind: puzzle.Kind, variant: puzzle.Variant,
					day: today - calendar.Day(len(run)-1-at), outcome: outcome,
				})
			}
		}
	}
	must(t, sideBySide(len(games), func(i int) error {
		_, err := store.SaveChange(t.Context(), games[i].change(1, 1))
		return err
	})...)
	want := []league.Milestone{{Name: "player 7", Days: 30}, {Name: "player 1", Days: 7}, {Name: "player 3", Days: 7}, {Name: "player 4", Days: 7}}
	if got, err := store.ListRecaps(t.Context(), puzzle); len(got) != 1 || !slices.Equal(got[0].Milestones, want) {
		t.Errorf("got %v, %v", got, err)
	}
}
