package storage

import (
	"context"
	"maps"
	"slices"

	"parlor/engines/domain"
)

// FindSettings returns a player's settings, which are nil if all have their default.
func (s *Store) FindSettings(ctx context.Context, player domain.UserID) (domain.Settings, error) {
	stored, err := readPreferences(s.reader(ctx), player, 0)
	return stored.player, err
}

// ChangeSettings sets the settings that are named, and leaves the others as they are. An empty
// value restores the default.
func (s *Store) ChangeSettings(ctx context.Context, player domain.UserID, changes domain.Settings) error {
	if len(changes) == 0 {
		return nil
	}
	return s.writeShared(ctx, func(q querier) error { return writeSettings(q, player, changes) })
}

func writeSettings(q querier, player domain.UserID, changes domain.Settings) error {
	if len(changes) == 0 {
		return nil
	}
	// Two changes by one player must lock their rows in the same order.
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		if err := writeSetting(q, player, name, changes[name]); err != nil {
			return err
		}
	}
	return nil
}

func writeSetting(q querier, player domain.UserID, name, value string) error {
	if value == "" {
		return q.exec(`DELETE FROM settings WHERE player = $1 AND name = $2`, player, name)
	}
	return q.exec(`
		INSERT INTO settings (player, name, value) VALUES ($1, $2, $3)
		ON CONFLICT (player, name) DO UPDATE SET value = $3`, player, name, value)
}
