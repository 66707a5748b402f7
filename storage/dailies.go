package storage

import (
	"context"
	"errors"

	"parlor/engines/domain"
	"parlor/engines/league"
)

// FindDailyWord returns the puzzle's word, or ErrNotFound if none was drawn.
func (s *Store) FindDailyWord(ctx context.Context, d league.Daily) (word string, err error) {
	err = s.reader(ctx).query(`SELECT word FROM dailies WHERE server = $1 AND language = $2 AND day = $3`,
		d.Server, d.Variant.Language, d.Day).into(&word)
	return word, err
}

// DrawDailyWord returns the puzzle's word, drawing it if nobody has yet.
func (s *Store) DrawDailyWord(ctx context.Context, d league.Daily, pick league.PickWord) (string, error) {
	if word, err := s.FindDailyWord(ctx, d); !errors.Is(err, domain.ErrNotFound) {
		return word, err
	}
	used, round, err := s.usedWords(ctx, d)
	if err != nil {
		return "", err
	}
	word, usedUp := pick(used)
	if usedUp {
		round++
	}
	err = s.write(ctx, func(q querier) error {
		if err := q.exec(ensureServer, d.Server); err != nil {
			return err
		}
		return q.exec(`
			INSERT INTO dailies (server, language, day, word, round) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			d.Server, d.Variant.Language, d.Day, word, round)
	})
	if err != nil {
		return "", err
	}
	// If several drew at once, the word that was stored first counts.
	return s.FindDailyWord(ctx, d)
}

// usedWords returns the words of the round under way. Words drawn for a later day, under a wrong
// clock, are included whatever their round, and come first so that they do not pass for the latest.
func (s *Store) usedWords(ctx context.Context, d league.Daily) (used []string, round int, err error) {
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

// FindDailyGame returns the game in which a player finished the puzzle, or ErrNotFound.
func (s *Store) FindDailyGame(ctx context.Context, d league.Daily, player domain.UserID) (id domain.GameID, err error) {
	err = s.reader(ctx).query(`
		SELECT game FROM results WHERE league = $1 AND kind = $2 AND variant = $3 AND day = $4
			AND player = $5 AND outcome IN ($6, $7)`, dailyArgs(d, player, domain.Won, domain.Lost)...).into(&id)
	return id, err
}

func dailyArgs(d league.Daily, more ...any) []any {
	return append([]any{d.League, d.Kind, variantKey(d.Variant), d.Day}, more...)
}

// ListFinishers lists who solved the puzzle and then who did not, each in the order in which they finished.
func (s *Store) ListFinishers(ctx context.Context, d league.Daily) (finishers []league.Finisher, err error) {
	// With both outcomes in one query, PostgreSQL reads every day's results.
	for _, outcome := range []domain.Outcome{domain.Won, domain.Lost} {
		f := league.Finisher{Outcome: outcome}
		err := s.reader(ctx).query(`
			SELECT player, coalesce((SELECT name FROM members WHERE league = $1 AND player = r.player), ''), tries
			FROM results r
			WHERE league = $1 AND kind = $2 AND variant = $3 AND day = $4 AND outcome = $5 AND listed = TRUE
			ORDER BY ended`, dailyArgs(d, outcome)...).
			each(func() { finishers = append(finishers, f) }, &f.Player, &f.Name, &f.Tries)
		if err != nil {
			return nil, err
		}
	}
	return finishers, nil
}
