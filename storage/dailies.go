package storage

import (
	"context"
	"errors"

	"parlor/engines/calendar"
)

// Daily names one day's puzzle in one server and language.
type Daily struct {
	Server  ServerID
	League  LeagueID
	Kind    string
	Variant Variant
	Day     calendar.Day
}

// DailyWord returns the puzzle's word, or ErrNotFound if none was drawn.
func (s *Store) DailyWord(ctx context.Context, d Daily) (word string, err error) {
	err = s.reader(ctx).query(`SELECT word FROM dailies WHERE server = $1 AND language = $2 AND day = $3`,
		d.Server, d.Variant.Language, d.Day).into(&word)
	return word, err
}

// Draw picks a word that is not among those used, oldest first. If they have used the list up,
// it picks from all of it and says so, and a new round of the list begins.
type Draw func(used []string) (word string, usedUp bool)

// DrawDailyWord returns the puzzle's word, drawing it if nobody has yet.
func (s *Store) DrawDailyWord(ctx context.Context, d Daily, draw Draw) (string, error) {
	if word, err := s.DailyWord(ctx, d); !errors.Is(err, ErrNotFound) {
		return word, err
	}
	var used []string
	var word string
	var round int
	err := s.reader(ctx).query(`
		SELECT word, round FROM dailies WHERE server = $1 AND language = $2
			AND round = (SELECT round FROM dailies WHERE server = $1 AND language = $2 ORDER BY day DESC LIMIT 1)
		ORDER BY day`, d.Server, d.Variant.Language).each(func() { used = append(used, word) }, &word, &round)
	if err != nil {
		return "", err
	}
	word, usedUp := draw(used)
	if usedUp {
		round++
	}
	err = s.write(ctx, func(q session) error {
		if err := q.exec(ensureServer, d.Server); err != nil {
			return err
		}
		return q.exec(`INSERT INTO dailies VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			d.Server, d.Variant.Language, d.Day, word, round)
	})
	if err != nil {
		return "", err
	}
	// Of several who drew at once, the first counts.
	return s.DailyWord(ctx, d)
}

// DailyGame returns the game in which a player finished the puzzle, or ErrNotFound.
func (s *Store) DailyGame(ctx context.Context, d Daily, player UserID) (id GameID, err error) {
	err = s.reader(ctx).query(`
		SELECT game FROM results WHERE league = $1 AND kind = $2 AND variant = $3 AND day = $4
			AND player = $5 AND outcome IN ($6, $7)`, d.args(player, Won, Lost)...).into(&id)
	return id, err
}

func (d Daily) args(more ...any) []any {
	return append([]any{d.League, d.Kind, d.Variant.key(), d.Day}, more...)
}

// DailyStreak returns a player's run of days with a win, as it stands on the puzzle's day.
// It is worked out from the results, since yesterday's game may be finished after today's.
func (s *Store) DailyStreak(ctx context.Context, d Daily, player UserID) (Streak, error) {
	days, err := column[calendar.Day](s.reader(ctx).query(`
		SELECT day FROM results WHERE league = $1 AND kind = $2 AND variant = $3 AND day <= $4
			AND player = $5 AND outcome = $6 ORDER BY day`, d.args(player, Won)...))
	streak := runOf(days, d.Day)
	if err != nil || streak.Current == 0 || days[len(days)-1] == d.Day {
		return streak, err
	}
	// The run reaches yesterday, and stands unless today's game was lost.
	if _, err := s.DailyGame(ctx, d, player); !errors.Is(err, ErrNotFound) {
		return Streak{Best: streak.Best}, err
	}
	return streak, nil
}

// ServerStreak counts the days in a row, ending with the puzzle's, on which somebody solved it.
func (s *Store) ServerStreak(ctx context.Context, d Daily) (int, error) {
	days, err := column[calendar.Day](s.reader(ctx).query(`
		SELECT day FROM dailies WHERE server = $5 AND language = $6 AND day <= $4 AND EXISTS (
			SELECT 1 FROM results
			WHERE league = $1 AND kind = $2 AND variant = $3 AND outcome = $7 AND listed = TRUE AND results.day = dailies.day)
		ORDER BY day`, d.args(d.Server, d.Variant.Language, Won)...))
	return runOf(days, d.Day+1).Current, err
}

// runOf measures runs of consecutive days. The last is current if it reaches the day before today.
func runOf(days []calendar.Day, today calendar.Day) (streak Streak) {
	last := calendar.Day(0)
	for _, day := range days {
		if day != last+1 {
			streak.Current = 0
		}
		streak.Current++
		streak.Best, last = max(streak.Best, streak.Current), day
	}
	if last < today-1 {
		streak.Current = 0
	}
	return streak
}

// Finisher is a player who finished a puzzle.
type Finisher struct {
	Player  UserID
	Name    string
	Outcome Outcome
	Tries   int
}

// Finishers lists who solved the puzzle and then who did not, each in the order in which they finished.
func (s *Store) Finishers(ctx context.Context, d Daily) (finishers []Finisher, err error) {
	// With both outcomes in one query, PostgreSQL reads every day's results.
	for _, outcome := range []Outcome{Won, Lost} {
		f := Finisher{Outcome: outcome}
		err := s.reader(ctx).query(`
			SELECT player, coalesce((SELECT name FROM members WHERE league = $1 AND player = r.player), ''), tries
			FROM results r
			WHERE league = $1 AND kind = $2 AND variant = $3 AND day = $4 AND outcome = $5 AND listed = TRUE
			ORDER BY ended`, d.args(outcome)...).
			each(func() { finishers = append(finishers, f) }, &f.Player, &f.Name, &f.Tries)
		if err != nil {
			return nil, err
		}
	}
	return finishers, nil
}
