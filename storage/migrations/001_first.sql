-- One text for SQLite and PostgreSQL; the latter gets it less the words that only SQLite knows.
-- Times are Unix milliseconds, 0 for never. Days count from 1970-01-01 in the server's calendar.

CREATE TABLE players (
    id                 BIGINT PRIMARY KEY,
    language           TEXT    NOT NULL DEFAULT '',
    color_blind        BOOLEAN NOT NULL DEFAULT FALSE,
    sign               TEXT    NOT NULL DEFAULT '',
    refuses_challenges BOOLEAN NOT NULL DEFAULT FALSE,
    wordle_language    TEXT    NOT NULL DEFAULT '',
    wordle_hard        BOOLEAN NOT NULL DEFAULT FALSE
) WITHOUT ROWID;

-- Results belong to a server's league, so that a reset is one write however many there are.
CREATE TABLE servers (
    id           BIGINT PRIMARY KEY,
    league       BIGINT  NOT NULL,
    language     TEXT    NOT NULL DEFAULT 'en',
    zone         TEXT    NOT NULL DEFAULT 'UTC',
    held_day     BIGINT  NOT NULL DEFAULT 0,
    held_from    BIGINT  NOT NULL DEFAULT 0,
    held_until   BIGINT  NOT NULL DEFAULT 0,
    post_channel BIGINT  NOT NULL DEFAULT 0,
    post_hour    BIGINT  NOT NULL DEFAULT 9,
    post_due     BIGINT  NOT NULL DEFAULT 0,
    post_day     BIGINT  NOT NULL DEFAULT 0,
    post_begun   BIGINT  NOT NULL DEFAULT 0,
    post_refused BOOLEAN NOT NULL DEFAULT FALSE,
    left_at      BIGINT  NOT NULL DEFAULT 0
) WITHOUT ROWID;
CREATE INDEX servers_by_post ON servers (post_due) WHERE post_due > 0;
CREATE INDEX servers_left ON servers (left_at) WHERE left_at > 0;

-- A state names players only by their seat, so a deletion never has to understand it.
-- "due" is when to look at the deadline, and never after it. Most moves only put the deadline off,
-- and so leave it and its index alone.
CREATE TABLE games (
    id       BIGINT PRIMARY KEY,
    kind     TEXT    NOT NULL,
    server   BIGINT  NOT NULL,
    channel  BIGINT  NOT NULL,
    shared   BOOLEAN NOT NULL,
    message  BIGINT  NOT NULL,
    revision BIGINT  NOT NULL,
    deadline BIGINT  NOT NULL,
    due      BIGINT  NOT NULL,
    ending   BIGINT  NOT NULL,
    ranked   BOOLEAN NOT NULL,
    state    TEXT    NOT NULL
) WITHOUT ROWID;
CREATE INDEX games_by_due ON games (due) WHERE due > 0;

CREATE TABLE seats (
    game   BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    seat   BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name   TEXT   NOT NULL,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, game) WHERE player > 0;

-- What an open game keeps to itself, such as one member's tic-tac-toe in one channel.
CREATE TABLE holds (
    name   TEXT PRIMARY KEY,
    player BIGINT NOT NULL,
    game   BIGINT NOT NULL REFERENCES games ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX holds_by_player ON holds (player);
CREATE INDEX holds_by_game ON holds (game);

-- How often something was done, under a keyed hash that names nobody.
CREATE TABLE claims (
    hash    BIGINT PRIMARY KEY,
    server  BIGINT NOT NULL,
    used    BIGINT NOT NULL,
    expires BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX claims_by_expiry ON claims (expires);

CREATE TABLE dailies (
    server   BIGINT NOT NULL,
    language TEXT   NOT NULL,
    day      BIGINT NOT NULL,
    word     TEXT   NOT NULL,
    round    BIGINT NOT NULL,
    PRIMARY KEY (server, language, day)
) WITHOUT ROWID;

-- One row of a game is "listed": it stands for the game in the server's history.
-- Each index ends in history's order, so any filter reads only the rows that it shows.
CREATE TABLE results (
    game    BIGINT  NOT NULL REFERENCES games ON DELETE CASCADE,
    player  BIGINT  NOT NULL,
    league  BIGINT  NOT NULL,
    kind    TEXT    NOT NULL,
    variant TEXT    NOT NULL,
    outcome BIGINT  NOT NULL,
    listed  BOOLEAN NOT NULL,
    word    TEXT    NOT NULL,
    tries   BIGINT  NOT NULL,
    day     BIGINT  NOT NULL,
    ended   BIGINT  NOT NULL,
    PRIMARY KEY (game, player)
) WITHOUT ROWID;
CREATE INDEX results_by_league ON results (league, kind, variant, outcome, listed, day, ended, game);
CREATE INDEX results_by_player ON results (league, player, kind, variant, outcome, day, ended, game);
CREATE INDEX results_by_word ON results (league, word, kind, variant, outcome, day, ended, game) WHERE word <> '';

-- The next four are kept with each result, so that rankings and statistics never add results up.
CREATE TABLE members (
    league BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name   TEXT   NOT NULL,
    PRIMARY KEY (league, player)
) WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);

CREATE TABLE totals (
    league BIGINT NOT NULL,
    player BIGINT NOT NULL,
    period BIGINT NOT NULL,
    board  TEXT   NOT NULL,
    points BIGINT NOT NULL,
    won    BIGINT NOT NULL,
    lost   BIGINT NOT NULL,
    drawn  BIGINT NOT NULL,
    tries  BIGINT NOT NULL,
    PRIMARY KEY (league, player, period, board)
) WITHOUT ROWID;
CREATE INDEX totals_by_rank ON totals (league, period, board, points DESC, player) WHERE points > 0;

CREATE TABLE tallies (
    league BIGINT NOT NULL,
    player BIGINT NOT NULL,
    kind   TEXT   NOT NULL,
    rival  BIGINT NOT NULL,
    tries  BIGINT NOT NULL,
    won    BIGINT NOT NULL,
    lost   BIGINT NOT NULL,
    drawn  BIGINT NOT NULL,
    PRIMARY KEY (league, player, kind, rival, tries)
) WITHOUT ROWID;
CREATE INDEX tallies_by_rival ON tallies (rival) WHERE rival > 0;

CREATE TABLE streaks (
    league  BIGINT NOT NULL,
    player  BIGINT NOT NULL,
    kind    TEXT   NOT NULL,
    running BIGINT NOT NULL,
    best    BIGINT NOT NULL,
    PRIMARY KEY (league, player, kind)
) WITHOUT ROWID;

-- Deletions too large for one write: a league (player 0), a player everywhere (league 0),
-- or one player's results in one league. "upto" spares what came after the request.
CREATE TABLE purges (
    league BIGINT NOT NULL,
    player BIGINT NOT NULL,
    upto   BIGINT NOT NULL,
    PRIMARY KEY (league, player)
) WITHOUT ROWID;

-- Turns that processes take at Discord's limits.
CREATE TABLE leases (
    name    TEXT PRIMARY KEY,
    owner   TEXT   NOT NULL,
    expires BIGINT NOT NULL
) WITHOUT ROWID;
