package storage

import (
	"context"
	"encoding/json"
	"fmt"

	"parlor/engines/domain"
)

// ChangeCorrections replaces a server's corrections with what change makes of them, unless it fails.
// Simultaneous changes take turns, so none is lost.
func (s *Store) ChangeCorrections(ctx context.Context, id domain.ServerID, change func([]domain.Correction) ([]domain.Correction, error)) error {
	return s.writeExclusive(ctx, func(q *querier) error {
		q.queue(ensureServer, id)
		stored, err := readPreferences(q, domain.Nobody, id)
		if err != nil {
			return err
		}
		changed, err := change(stored.server.Corrections)
		if err != nil {
			return err
		}
		encoded, err := json.Marshal(changed)
		if err != nil {
			return err
		}
		q.queue(`UPDATE servers SET corrections = $2 WHERE id = $1`, id, string(encoded))
		return nil
	})
}

// correctionsColumn scans a server's corrections, which are NULL until it makes one.
type correctionsColumn []domain.Correction

// Scan implements sql.Scanner.
func (c *correctionsColumn) Scan(stored any) error {
	switch stored := stored.(type) {
	case nil:
		return nil
	case string:
		return json.Unmarshal([]byte(stored), c)
	}
	return fmt.Errorf("corrections are stored as %T, not as text", stored)
}
