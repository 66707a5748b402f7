package storage

import (
	"context"

	"parlor/engines/domain"
	"parlor/engines/league"
)

func dailyArgs(d league.Daily, more ...any) []any {
	return append([]any{d.League, d.Kind, variantKey(d.Variant), d.Day}, more...)
}

func selectDailyWord(q *querier, d league.Daily) selection {
	return q.query(`SELECT word FROM dailies WHERE server = $1 AND language = $2 AND day = $3`, d.Server, d.Variant.Language, d.Day)
}

// FindDailyWords returns each puzzle's word, or "" where none was drawn.
func (s *Store) FindDailyWords(ctx context.Context, puzzles ...league.Daily) ([]string, error) {
	q, words := s.reader(ctx), make([]string, len(puzzles))
	for i, d := range puzzles {
		selectDailyWord(q, d).queueInto(&words[i])
	}
	return words, q.flush()
}

// DrawDailyWord returns the puzzle's word, drawing it if nobody has yet.
func (s *Store) DrawDailyWord(ctx context.Context, d league.Daily, pick league.PickWord) (string, error) {
	q := s.reader(ctx)
	var word string
	selectDailyWord(q, d).queueInto(&word)
	used, round, err := usedWords(q, d)
	if word != "" || err != nil {
		return word, err
	}
	word, usedUp := pick(used)
	if usedUp {
		round++
	}
	err = s.write(ctx, func(q *querier) error {
		q.queue(ensureServer, d.Server)
		q.queue(`INSERT INTO dailies (server, language, day, word, round) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			d.Server, d.Variant.Language, d.Day, word, round)
		// If several drew at once, the word that was stored first counts.
		selectDailyWord(q, d).queueInto(&word)
		return nil
	})
	if err != nil {
		return "", err
	}
	return word, nil
}

// usedWords returns the words of the round under way, unless the puzzle has one. Words drawn for a later day,
// under a wrong clock, are included whatever their round, and come first so that they do not pass for the latest.
func usedWords(q *querier, d league.Daily) (used []string, round int, err error) {
	var word string
	err = q.query(`
		SELECT word, latest FROM (
			SELECT (SELECT max(round) FROM dailies WHERE server = $1 AND language = $2) AS latest
			WHERE NOT EXISTS (SELECT 1 FROM dailies WHERE server = $1 AND language = $2 AND day = $3) LIMIT 1) undrawn
		CROSS JOIN dailies WHERE server = $1 AND language = $2 AND (round = latest OR day > $3) ORDER BY day < $3, day`,
		d.Server, d.Variant.Language, d.Day).each(func() { used = append(used, word) }, &word, &round)
	return used, round, err
}

// FindDailyAttempts returns what has become of a player's one try at each puzzle.
func (s *Store) FindDailyAttempts(ctx context.Context, player domain.UserID, puzzles ...league.Daily) ([]league.Attempt, error) {
	q, attempts := s.reader(ctx), make([]league.Attempt, len(puzzles))
	for i, d := range puzzles {
		s.queueAttempt(q, d.Attempt(player), &attempts[i])
		q.query(`
			SELECT game FROM results WHERE league = $1 AND kind = $2 AND variant = $3 AND day = $4
				AND player = $5 AND outcome IN ($6, $7)`, dailyArgs(d, player, domain.Won, domain.Lost)...).queueInto(&attempts[i].Finished)
	}
	return attempts, q.flush()
}

// FindAttempts is FindDailyAttempts for tries that are known by their keys' name alone. It leaves Finished at 0.
func (s *Store) FindAttempts(ctx context.Context, names ...string) ([]league.Attempt, error) {
	q, attempts := s.reader(ctx), make([]league.Attempt, len(names))
	for i, name := range names {
		s.queueAttempt(q, name, &attempts[i])
	}
	return attempts, q.flush()
}

// queueAttempt reads both keys in one statement, so that a game begun meanwhile does not pass for finished.
func (s *Store) queueAttempt(q *querier, name string, into *league.Attempt) {
	q.query(`SELECT EXISTS (SELECT 1 FROM claims WHERE hash = $2), EXISTS (`+activeGame+`)`, name, s.hash(name)).queueInto(&into.Begun, &into.Open)
}
