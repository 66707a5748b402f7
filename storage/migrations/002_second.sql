-- While the bot is not in a server, left_for counts the milliseconds towards its deletion, and
-- left_at is the clock's reading when they were last counted.
ALTER TABLE servers ADD COLUMN left_for BIGINT NOT NULL DEFAULT 0;

-- A direct message belongs to whoever has begun a game in it, and is deleted with their data.
ALTER TABLE servers ADD COLUMN player BIGINT NOT NULL DEFAULT 0;
CREATE INDEX servers_by_player ON servers (player) WHERE id < 0;
UPDATE servers SET player = owners.player, left_at = 0
FROM (
    SELECT server, max(player) AS player FROM games JOIN seats ON game = id
    WHERE server < 0 AND player > 0 GROUP BY server
) owners WHERE id = owners.server;

-- Remove what the deletions of format 1 left behind.
DELETE FROM games WHERE server IN (SELECT id FROM servers WHERE id < 0 AND player = 0);
DELETE FROM dailies WHERE server IN (SELECT id FROM servers WHERE id < 0 AND player = 0);
DELETE FROM servers WHERE id < 0 AND player = 0;
UPDATE claims SET server = 0 WHERE server < 0;
DELETE FROM games WHERE due > 0 AND ending = 0 AND NOT shared
    AND EXISTS (SELECT 1 FROM seats WHERE game = id AND player = 0);
DELETE FROM members
WHERE NOT EXISTS (SELECT 1 FROM results WHERE league = members.league AND player = members.player)
    AND NOT EXISTS (SELECT 1 FROM tallies WHERE rival > 0 AND rival = members.player AND league = members.league);

-- An erasure begins by turning others' scores against the player into scores against nobody.
-- Format 1 did that last, so do it for the erasures that are under way.
INSERT INTO tallies (league, player, kind, rival, tries, won, lost, drawn)
SELECT league, player, kind, 0, tries, sum(won), sum(lost), sum(drawn) FROM tallies
WHERE rival > 0 AND rival IN (SELECT player FROM purges WHERE league = 0) GROUP BY league, player, kind, tries
ON CONFLICT (league, player, kind, rival, tries) DO UPDATE
SET won = tallies.won + excluded.won, lost = tallies.lost + excluded.lost, drawn = tallies.drawn + excluded.drawn;
DELETE FROM tallies WHERE rival > 0 AND rival IN (SELECT player FROM purges WHERE league = 0);

-- A player has one name in a server, so finished games take the ranking's.
UPDATE seats SET name = members.name
FROM games JOIN servers ON servers.id = games.server JOIN members ON members.league = servers.league
WHERE games.id = seats.game AND ending > 0 AND members.player = seats.player AND members.name <> seats.name;

-- Settings are stored by name, so that a new one needs no migration. A default has no row.
CREATE TABLE settings (
    player BIGINT NOT NULL,
    name   TEXT   NOT NULL,
    value  TEXT   NOT NULL,
    PRIMARY KEY (player, name)
) WITHOUT ROWID;
INSERT INTO settings (player, name, value)
SELECT id, 'language', language FROM players WHERE language <> ''
UNION ALL SELECT id, 'colors', 'colorblind' FROM players WHERE color_blind
UNION ALL SELECT id, 'sign', sign FROM players WHERE sign <> ''
UNION ALL SELECT id, 'challenges', 'false' FROM players WHERE refuses_challenges
UNION ALL SELECT id, 'wordle_language', wordle_language FROM players WHERE wordle_language <> ''
UNION ALL SELECT id, 'wordle_hard', 'true' FROM players WHERE wordle_hard;
DROP TABLE players;

-- A card is a public message that the bot keeps up to date. "looks" is how many more times to
-- compare it with what it should show, "due" when, and "edited" when it was last changed.
CREATE TABLE cards (
    server  BIGINT  NOT NULL,
    kind    TEXT    NOT NULL,
    number  BIGINT  NOT NULL,
    post    BOOLEAN NOT NULL,
    channel BIGINT  NOT NULL,
    expires BIGINT  NOT NULL,
    looks   BIGINT  NOT NULL,
    message BIGINT  NOT NULL DEFAULT 0,
    digest  BIGINT  NOT NULL DEFAULT 0,
    due     BIGINT  NOT NULL DEFAULT 0,
    edited  BIGINT  NOT NULL DEFAULT 0,
    tries   BIGINT  NOT NULL DEFAULT 0,
    PRIMARY KEY (server, kind, number)
) WITHOUT ROWID;
CREATE INDEX cards_by_due ON cards (due) WHERE looks > 0 AND post;
CREATE INDEX cards_by_expiry ON cards (expires);

-- The games that a card tells of.
CREATE TABLE card_games (
    game   BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    server BIGINT NOT NULL,
    kind   TEXT   NOT NULL,
    number BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX card_games_by_card ON card_games (server, kind, number);

-- "post_active" is when the daily post last had news, or its channel was set.
ALTER TABLE servers ADD COLUMN today_card BOOLEAN NOT NULL DEFAULT TRUE;
ALTER TABLE servers ADD COLUMN post_role BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN post_active BIGINT NOT NULL DEFAULT 0;
