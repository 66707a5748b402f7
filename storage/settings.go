package storage

import (
	"context"
	"maps"
	"slices"

	"parlor/engines/domain"
)

// FindSettings returns a player's settings, which are nil if all have their default.
func (s *Store) FindSettings(ctx context.Context, player domain.UserID) (domain.Settings, error) {
	var settings domain.Settings
	var name, value string
	err := s.reader(ctx).query(`SELECT name, value FROM settings WHERE player = $1`, player).
		each(func() { settings = settings.With(domain.Settings{name: value}) }, &name, &value)
	return settings, err
}

// ChangeSettings sets the settings that are named, and leaves the others as they are. An empty
// value restores the default.
func (s *Store) ChangeSettings(ctx context.Context, player domain.UserID, changes domain.Settings) error {
	if len(changes) == 0 {
		return nil
	}
	return s.writeShared(ctx, func(q *querier) error {
		writeSettings(q, player, changes)
		return nil
	})
}

func writeSettings(q *querier, player domain.UserID, changes domain.Settings) {
	// Two changes by one player must lock their rows in the same order.
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		if changes[name] == "" {
			q.queue(`DELETE FROM settings WHERE player = $1 AND name = $2`, player, name)
			continue
		}
		q.queue(`
			INSERT INTO settings (player, name, value) VALUES ($1, $2, $3)
			ON CONFLICT (player, name) DO UPDATE SET value = $3`, player, name, changes[name])
	}
}
