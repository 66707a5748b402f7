-- While the bot is not in a server, left_for counts the milliseconds towards its deletion, and
-- left_at is the clock's reading when they were last counted.
ALTER TABLE servers ADD COLUMN left_for BIGINT NOT NULL DEFAULT 0;

-- A direct message belongs to whoever has begun a game in it, and is deleted with their data.
ALTER TABLE servers ADD COLUMN player BIGINT NOT NULL DEFAULT 0;
CREATE INDEX servers_by_player ON servers (player) WHERE id < 0;
UPDATE servers SET player = owners.player, left_at = 0
FROM (
    SELECT server, max((SELECT max(player) FROM seats WHERE game = id)) AS player FROM games WHERE server < 0 GROUP BY server
) owners WHERE id = owners.server AND owners.player > 0;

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

-- A new name that has yet to reach a player's games in a server, from the id "upto" downwards.
CREATE TABLE renames (
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    name   TEXT   NOT NULL,
    upto   BIGINT NOT NULL,
    PRIMARY KEY (player, server)
) WITHOUT ROWID;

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

-- On a board of dailies, "average" is league.Total.AverageKey, and a day's "game" is the one that counts.
ALTER TABLE totals ADD COLUMN game BIGINT NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN average BIGINT NOT NULL DEFAULT 0;

-- Modes are no longer added together.
DELETE FROM totals WHERE board LIKE 'wordle//%';

-- The boards of dailies and of /guess are counted again, less the results that a deletion has yet to reach.
CREATE VIEW kept_results AS
SELECT * FROM results r WHERE NOT EXISTS (
    SELECT 1 FROM purges p WHERE p.player = r.player
        AND (p.league = 0 AND r.game <= p.upto OR p.league = r.league AND r.ended <= p.upto));

UPDATE games SET ranked = FALSE WHERE id IN (
    SELECT game FROM (
        SELECT game, row_number() OVER (PARTITION BY league, player, day ORDER BY ended, game) AS nth
        FROM kept_results r JOIN games ON id = game WHERE r.kind = 'guess' AND outcome = 1 AND ranked
    ) wins WHERE nth > 3);

CREATE TABLE counted_days (
    league BIGINT NOT NULL,
    player BIGINT NOT NULL,
    board  TEXT   NOT NULL,
    day    BIGINT NOT NULL,
    points BIGINT NOT NULL,
    won    BIGINT NOT NULL,
    lost   BIGINT NOT NULL,
    tries  BIGINT NOT NULL,
    game   BIGINT NOT NULL,
    PRIMARY KEY (league, player, board, day)
) WITHOUT ROWID;
INSERT INTO counted_days
SELECT league, player, 'guess//', day, count(*), count(*), 0, 0, 0
FROM kept_results r JOIN games ON id = game WHERE r.kind = 'guess' AND outcome = 1 AND ranked GROUP BY league, player, day;
-- A daily counts on its language's board and on the main one, where a day's first row is kept.
-- Outcome 1 is a win, and 2 a loss.
INSERT INTO counted_days
SELECT league, player, CASE WHEN main THEN 'wordle/daily/' ELSE 'wordle/' || variant END, day,
    (7 - tries) * (2 - outcome), 2 - outcome, outcome - 1, tries * (2 - outcome), game
FROM kept_results CROSS JOIN (SELECT TRUE AS main UNION ALL SELECT FALSE) boards
WHERE kind = 'wordle' AND variant LIKE 'daily/%' AND outcome IN (1, 2)
ORDER BY league, player, game
ON CONFLICT DO NOTHING;

-- Format 1 has a row for each period that is still needed. Its key is its last day, then its first.
UPDATE totals SET (points, won, lost, tries, game) = (
    SELECT coalesce(sum(d.points), 0), coalesce(sum(d.won), 0), coalesce(sum(d.lost), 0), coalesce(sum(d.tries), 0),
        CASE WHEN (totals.period >> 20) = (totals.period & 1048575) THEN coalesce(min(d.game), 0) ELSE 0 END
    FROM counted_days d WHERE d.league = totals.league AND d.player = totals.player AND d.board = totals.board
        AND d.day BETWEEN (totals.period & 1048575) AND (totals.period >> 20))
WHERE board LIKE 'wordle/daily/%' OR board = 'guess//';
UPDATE totals SET points = (
    SELECT sum(points) FROM (
        SELECT d.points FROM counted_days d WHERE d.league = totals.league AND d.player = totals.player AND d.board = totals.board
            AND d.day BETWEEN (totals.period & 1048575) AND (totals.period >> 20)
        ORDER BY d.points DESC LIMIT 5) best)
WHERE board LIKE 'wordle/daily/%' AND (period >> 20) - (period & 1048575) = 6 AND won > 5;
UPDATE totals SET average = (tries + 7 * lost) * 1000000000 / (won + lost) + CASE WHEN won + lost < 5 THEN 7000000000 ELSE 0 END
WHERE board LIKE 'wordle/daily/%' AND won + lost > 0;
DROP TABLE counted_days;
DROP VIEW kept_results;
CREATE INDEX totals_by_average ON totals (league, period, board, average, player) WHERE average > 0;

-- The words that a server allows and blocks, in JSON. In its row, they cost a move no further query.
ALTER TABLE servers ADD COLUMN corrections TEXT;

-- "language" is now a manager's choice, and while it is empty "discord_language" holds.
-- Servers keep the language that they have, but a direct message has no manager.
ALTER TABLE servers ADD COLUMN discord_language TEXT NOT NULL DEFAULT 'en';
UPDATE servers SET language = '' WHERE id < 0;

-- A review counts a daily's results by tries, and the Today card lists them, from this index alone.
CREATE INDEX results_by_tries ON results (league, kind, variant, day, outcome, tries, ended, player) WHERE variant LIKE 'daily/%';

-- /setup lists a server's players by name. The condition keeps PostgreSQL from reading all of them to find one player.
CREATE INDEX members_by_name ON members (league, lower(name), player, name) WHERE name <> '';

-- A typed move may be for a game that its channel has just finished.
CREATE INDEX games_by_channel ON games (channel, kind, id) WHERE shared;
