package storage

import (
	"cmp"
	"slices"
	"time"

	"parlor/engines/calendar"
)

// Outcome is how a game went for one player. Its values are stored.
type Outcome uint8

// The outcomes of a game.
const (
	Won Outcome = iota + 1
	Lost
	Drawn
	// Unsolved is a shared game that nobody won. It shows in history and counts against nobody.
	Unsolved
	// Excused is a daily game that was Interrupted. It only keeps a streak from breaking.
	Excused
)

// String names the outcome as /history takes it.
func (o Outcome) String() string {
	return map[Outcome]string{Won: "won", Lost: "lost", Drawn: "drawn", Unsolved: "unsolved", Excused: "excused"}[o]
}

// Score counts games by outcome.
type Score struct{ Won, Lost, Drawn int }

// Played counts them all.
func (s Score) Played() int { return s.Won + s.Lost + s.Drawn }

func (o Outcome) score() Score {
	return [...]Score{Won: {Won: 1}, Lost: {Lost: 1}, Drawn: {Drawn: 1}, Unsolved: {}, Excused: {}}[o]
}

// Variant is a way to play a game. Most games have only the zero one.
// In a filter, an empty field matches any value.
type Variant struct{ Mode, Language string }

func (v Variant) key() string { return v.Mode + "/" + v.Language }

// Filters lists every filter that the variant matches.
func (v Variant) Filters() []Variant {
	if v == (Variant{}) {
		return []Variant{v}
	}
	return []Variant{{}, {Mode: v.Mode}, {Language: v.Language}, v}
}

// Result is one member's part in a Record.
type Result struct {
	Seat
	Outcome Outcome
	// Points are earned if the game is ranked.
	Points int
	Rival  UserID
}

// Record is what a finished game leaves in history, statistics and rankings.
type Record struct {
	// League gives way to the server's new one, if that was reset meanwhile.
	League  LeagueID
	Variant Variant
	// Word is the answer of a word game, which has only one result.
	Word  string
	Tries int
	// Day is the day that the game counts for.
	Day   calendar.Day
	Ended time.Time
	// HistoryOnly keeps the game out of the players' statistics.
	HistoryOnly bool
	// Results begin with the one that stands for the game in the server's history.
	Results []Result
}

// afterDeletions returns the record as it stands with the deletions that came before it,
// those that Purge has yet to finish included.
func (r Record) afterDeletions(q session, g *Game) (Record, error) {
	r.Results = slices.Clone(r.Results)
	var p purge
	err := q.query(`
		SELECT s.league, coalesce(p.league, 0), coalesce(p.player, 0), coalesce(upto, 0)
		FROM servers s LEFT JOIN purges p ON p.league IN (0, s.league) WHERE id = $1`, g.Server).each(func() {
		switch at := slices.IndexFunc(r.Results, func(result Result) bool { return result.Player == p.player }); {
		case at < 0:
		case p.league != 0:
			// A game that expires is dated at its deadline, where the voiding would still find it.
			r.Ended = fromMillis(max(millis(r.Ended), p.upto+1))
		case int64(g.ID) <= p.upto:
			// The erasure will come to this game.
			r.Results = slices.Delete(r.Results, at, at+1)
			for i := range r.Results {
				r.Results[i].Rival = Nobody
			}
		}
	}, &r.League, &p.league, &p.player, &p.upto)
	return r, err
}

func (r *Record) write(q session, g *Game) error {
	// Two games of the same pair must lock their rows in the same order.
	byPlayer := slices.SortedFunc(slices.Values(r.Results), func(a, b Result) int { return cmp.Compare(a.Player, b.Player) })
	for _, result := range byPlayer {
		err := q.exec(`INSERT INTO results VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
			g.ID, result.Player, r.League, g.Kind, r.Variant.key(), result.Outcome, result == r.Results[0],
			r.Word, r.Tries, r.Day, millis(r.Ended))
		if err != nil {
			return err
		}
		err = q.exec(`INSERT INTO members VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, r.League, result.Player, result.Name)
		if err != nil {
			return err
		}
		if !r.HistoryOnly && result.Outcome.score().Played() > 0 {
			if err := r.count(q, g, result); err != nil {
				return err
			}
		}
	}
	return nil
}

// count adds a result to the player's statistics and, if the game is ranked, to their totals.
func (r *Record) count(q session, g *Game, result Result) error {
	score := result.Outcome.score()
	tries := r.Tries * score.Won
	if err := addTally(q, r.League, result.Player, g.Kind, Tally{Rival: result.Rival, Tries: tries, Score: score}); err != nil {
		return err
	}
	err := q.exec(`
		INSERT INTO streaks VALUES ($1, $2, $3, $4, $4)
		ON CONFLICT (league, player, kind) DO UPDATE SET running = (streaks.running + 1) * $4,
			best = CASE WHEN streaks.running = streaks.best THEN streaks.best + $4 ELSE streaks.best END`,
		r.League, result.Player, g.Kind, score.Won)
	if err != nil || !g.Ranked {
		return err
	}
	return addTotals(q, r, g.Kind, Standing{Player: result.Player, Points: result.Points, Score: score, Tries: tries})
}
