package storage

import (
	"context"
	"time"

	"parlor/engines/domain"
)

// markCards has the cards that match a condition looked at. They get two looks, some seconds apart.
// The second sees a write that found the card marked already, but was committed after the first began.
const markCards = `UPDATE cards SET looks = 2 WHERE looks < 2 AND `

const isCard = ` server = $1 AND kind = $2 AND number = $3 `

func cardArgs(id domain.CardID, more ...any) []any {
	return append([]any{id.Server, id.Kind, id.Number}, more...)
}

// UpdateCard has a card brought up to date, and adds it if it is new.
func (s *Store) UpdateCard(ctx context.Context, u domain.CardUpdate) error {
	return s.write(ctx, func(q *querier) error {
		updateCard(q, u)
		return nil
	})
}

// updateCard keeps the latest channel until the card is posted, in case the bot may not post in an earlier one.
func updateCard(q *querier, u domain.CardUpdate) {
	q.queue(`
		INSERT INTO cards (server, kind, number, post, channel, expires, message, digest, looks)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 2)
		ON CONFLICT (server, kind, number) DO UPDATE SET looks = 2, post = cards.post OR excluded.post,
			expires = CASE WHEN excluded.expires < cards.expires THEN excluded.expires ELSE cards.expires END,
			message = CASE WHEN cards.message = 0 THEN excluded.message ELSE cards.message END,
			digest = CASE WHEN cards.message = 0 THEN excluded.digest ELSE cards.digest END,
			channel = CASE WHEN cards.message = 0 AND excluded.channel <> 0 THEN excluded.channel ELSE cards.channel END,
			due = CASE WHEN cards.message = 0 AND excluded.channel NOT IN (0, cards.channel) AND cards.tries > 1 THEN 0 ELSE cards.due END
		WHERE cards.looks < 2 OR cards.message = 0 OR excluded.expires < cards.expires`,
		cardArgs(u.CardID, u.Post, u.Channel, millis(u.Expires), u.Message, u.Digest)...)
}

// updateGamesCard is updateCard for a game's change, which lists a new game under the card.
func updateGamesCard(q *querier, u domain.CardUpdate, g *domain.StoredGame) {
	if g.Revision == 1 {
		q.queue(`
			INSERT INTO card_games (server, kind, number, game) SELECT $1, $2, $3, id FROM games WHERE id IN ($4, $5)
			ON CONFLICT (game) DO UPDATE SET number = excluded.number`, cardArgs(u.CardID, g.ID, u.Also)...)
	}
	if u.MakeDue {
		q.queue(`UPDATE games SET due = 1 WHERE id = $1 AND ending = 0`, u.Number)
	}
	updateCard(q, u)
}

// ListDueCards returns the shards' cards that are due a look, the one edited longest ago first.
func (s *Store) ListDueCards(ctx context.Context, shards domain.Shards, now time.Time) (cards []domain.Card, err error) {
	var c domain.Card
	var due int64
	err = s.reader(ctx).query(`
		SELECT server, kind, number, channel, message, digest, due, tries FROM cards
		WHERE looks > 0 AND post AND (due <= $1 OR due > $2) AND `+inShards(shards, "server")+` ORDER BY edited`,
		millis(now), millis(now.Add(time.Hour))).each(func() {
		c.Due = fromMillis(due)
		cards = append(cards, c)
	}, &c.Server, &c.Kind, &c.Number, &c.Channel, &c.Message, &c.Digest, &due, &c.Tries)
	return cards, err
}

// BeginCardLook keeps others off a card until a time, after which it is tried again.
// It returns ErrConflict if another process has begun a look since the card was read.
func (s *Store) BeginCardLook(ctx context.Context, c domain.Card, until time.Time) error {
	return s.execOrFail(ctx, domain.ErrConflict, `UPDATE cards SET due = $5, tries = tries + 1 WHERE`+isCard+`AND due = $4`,
		cardArgs(c.CardID, millis(c.Due), millis(until))...)
}

// EndCardLook stores what a card shows now. If it was edited, all of its server's posted cards wait until c.Due.
func (s *Store) EndCardLook(ctx context.Context, c domain.Card, edited bool) error {
	return s.write(ctx, func(q *querier) error {
		q.queue(`
			UPDATE cards SET looks = looks - 1, channel = CASE WHEN CAST($5 AS BIGINT) = 0 THEN channel ELSE $4 END, message = $5, digest = $6,
				due = $7, edited = CASE WHEN $8 THEN $7 ELSE edited END, tries = $9
			WHERE`+isCard+`AND looks > 0`,
			cardArgs(c.CardID, c.Channel, c.Message, c.Digest, millis(c.Due), edited, c.Tries)...)
		if edited {
			q.queue(`UPDATE cards SET due = $2 WHERE server = $1 AND message > 0 AND due < $2`, c.Server, millis(c.Due))
		}
		return nil
	})
}

// ListCardPlayers returns the first seat of each of a card's games that is still open, oldest first.
func (s *Store) ListCardPlayers(ctx context.Context, id domain.CardID) (players []domain.Seat, err error) {
	var seat domain.Seat
	err = s.reader(ctx).query(`
		SELECT player, name FROM card_games c JOIN games ON id = c.game JOIN seats ON seats.game = id AND seat = 0
		WHERE c.server = $1 AND c.kind = $2 AND number = $3 AND ending = 0 ORDER BY c.game`, cardArgs(id)...).
		each(func() { players = append(players, seat) }, &seat.Player, &seat.Name)
	return players, err
}

// ListCardGames returns a card's games of one kind, oldest first, each with its ending, state and first seat.
func (s *Store) ListCardGames(ctx context.Context, id domain.CardID, kind string) (games []domain.StoredGame, err error) {
	var g domain.StoredGame
	var seat domain.Seat
	err = s.reader(ctx).query(`
		SELECT id, ending, state, player, name FROM card_games c JOIN games ON id = c.game JOIN seats ON seats.game = id AND seat = 0
		WHERE c.server = $1 AND c.kind = $2 AND number = $3 AND games.kind = $4 ORDER BY c.game`, cardArgs(id, kind)...).each(func() {
		g.Seats = []domain.Seat{seat}
		games = append(games, g)
	}, &g.ID, &g.Ending, &g.State, &seat.Player, &seat.Name)
	return games, err
}

// FindCardGame returns a player's game of one kind on a race's card, or ErrNotFound.
func (s *Store) FindCardGame(ctx context.Context, id domain.CardID, kind string, player domain.UserID) (game domain.GameID, err error) {
	// It was begun after the race, which bounds the search of the player's games.
	err = s.reader(ctx).query(`
		SELECT id FROM seats JOIN card_games c ON c.game = seats.game JOIN games ON id = c.game
		WHERE player > 0 AND player = $5 AND seats.game > $3 AND c.server = $1 AND c.kind = $2 AND number = $3 AND games.kind = $4`,
		cardArgs(id, kind, player)...).into(&game)
	return game, err
}

// DeleteExpiredCards forgets the cards that are no longer kept up to date. Their messages stay.
func (s *Store) DeleteExpiredCards(ctx context.Context, now time.Time) error {
	var id domain.CardID
	var expired []domain.CardID
	err := s.reader(ctx).query(`SELECT server, kind, number FROM cards WHERE expires <= $1`, millis(now)).
		each(func() { expired = append(expired, id) }, &id.Server, &id.Kind, &id.Number)
	if err != nil {
		return err
	}
	for _, id := range expired {
		err := s.write(ctx, func(q *querier) error {
			q.queueAll([]string{
				// A race that is kept still lists its players.
				`DELETE FROM card_games WHERE` + isCard + `AND NOT EXISTS (SELECT 1 FROM games WHERE id = $3)`,
				`DELETE FROM cards WHERE` + isCard,
			}, cardArgs(id)...)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
