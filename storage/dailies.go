package storage

import (
	"context"
	"errors"
	"fmt"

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

// On returns the same puzzle on another day.
func (d Daily) On(day calendar.Day) Daily {
	d.Day = day
	return d
}

// Attempt names a player's one try at the puzzle: its hold while it is open, and its claim.
func (d Daily) Attempt(player UserID) string {
	return fmt.Sprintf("%s daily %d %s %d %d", d.Kind, d.Server, d.Variant.Language, d.Day, player)
}

// DailyWord returns the puzzle's word, or ErrNotFound if none was drawn.
func (s *Store) DailyWord(ctx context.Context, d Daily) (word string, err error) {
	err = s.reader(ctx).query(`SELECT word FROM dailies WHERE server = $1 AND language = $2 AND day = $3`,
		d.Server, d.Variant.Language, d.Day).into(&word)
	return word, err
}

// Draw picks a word that is not among those used, the latest last. If they have used the list up,
// it picks from all of it and says so, and a new round of the list begins.
type Draw func(used []string) (word string, usedUp bool)

// DrawDailyWord returns the puzzle's word, drawing it if nobody has yet.
func (s *Store) DrawDailyWord(ctx context.Context, d Daily, draw Draw) (string, error) {
	if word, err := s.DailyWord(ctx, d); !errors.Is(err, ErrNotFound) {
		return word, err
	}
	used, round, err := s.usedWords(ctx, d)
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

// usedWords returns the words of the round under way. Any that a wrong clock drew for a later
// day are among them, whatever their round, and come first.
func (s *Store) usedWords(ctx context.Context, d Daily) (used []string, round int, err error) {
	q := s.reader(ctx)
	err = q.query(`SELECT coalesce(max(round), 0) FROM dailies WHERE server = $1 AND language = $2`,
		d.Server, d.Variant.Language).into(&round)
	if err != nil {
		return nil, 0, err
	}
	used, err = column[string](q.query(`
		SELECT word FROM dailies WHERE server = $1 AND language = $2 AND (round = $3 OR day > $4) ORDER BY day < $4, day`,
		d.Server, d.Variant.Language, round, d.Day))
	return used, round, err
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
