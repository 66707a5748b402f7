package storage

import "context"

// Player is a member's own settings, the same in every server. The zero value is the default.
type Player struct {
	Language          string `json:"language"`
	ColorBlind        bool   `json:"color_blind"`
	Sign              string `json:"sign"`
	RefusesChallenges bool   `json:"refuses_challenges"`
	WordleLanguage    string `json:"wordle_language"`
	WordleHard        bool   `json:"wordle_hard"`
}

// PlayerChange sets the settings that are not nil, and leaves the others as they are.
type PlayerChange struct {
	Language, Sign, WordleLanguage            *string
	ColorBlind, RefusesChallenges, WordleHard *bool
}

// ChangePlayer changes a player's settings.
func (s *Store) ChangePlayer(ctx context.Context, id UserID, c PlayerChange) error {
	return s.writeShared(ctx, func(q session) error {
		if err := q.exec(`INSERT INTO players (id) VALUES ($1) ON CONFLICT DO NOTHING`, id); err != nil {
			return err
		}
		return q.exec(`
			UPDATE players SET language = coalesce($2, language), color_blind = coalesce($3, color_blind),
				sign = coalesce($4, sign), refuses_challenges = coalesce($5, refuses_challenges),
				wordle_language = coalesce($6, wordle_language), wordle_hard = coalesce($7, wordle_hard)
			WHERE id = $1`,
			id, c.Language, c.ColorBlind, c.Sign, c.RefusesChallenges, c.WordleLanguage, c.WordleHard)
	})
}

// Player returns a player's settings.
func (s *Store) Player(ctx context.Context, id UserID) (Player, error) {
	player, _, err := s.Preferences(ctx, id, 0)
	return player, err
}
