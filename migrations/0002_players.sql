-- A row appears when a player first finishes a game, registers or joins: a visit stores nothing.
CREATE TABLE players (
    id       INTEGER PRIMARY KEY,
    name     TEXT,        -- typed; without one, a name is generated from the nickname
    nickname INTEGER,     -- redrawn; without one, the id serves
    code     TEXT UNIQUE, -- resumes this player on another device
    class    INTEGER REFERENCES classes ON DELETE SET NULL, -- the class they are in now
    -- Sums of their scores outside classes, kept by the triggers below, to rank them by.
    games    INTEGER NOT NULL DEFAULT 0,
    wins     INTEGER NOT NULL DEFAULT 0,
    lessons  INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX players_by_rank ON players (lessons DESC, wins DESC) WHERE games > 0;
CREATE INDEX players_by_class ON players (class) WHERE class IS NOT NULL;

CREATE TABLE scores (
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    class    INTEGER NOT NULL, -- 0 outside a class
    opponent TEXT NOT NULL,
    board    TEXT NOT NULL,
    wins     INTEGER NOT NULL,
    draws    INTEGER NOT NULL,
    losses   INTEGER NOT NULL,
    lessons  INTEGER NOT NULL,
    PRIMARY KEY (player, class, opponent, board)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_by_class ON scores (class) WHERE class <> 0;

CREATE TRIGGER score_added AFTER INSERT ON scores WHEN new.class = 0 BEGIN
    UPDATE players
    SET games = games + new.wins + new.draws + new.losses,
        wins = wins + new.wins,
        lessons = lessons + new.lessons
    WHERE id = new.player;
END;

CREATE TRIGGER score_changed AFTER UPDATE ON scores WHEN new.class = 0 BEGIN
    UPDATE players
    SET games = games + new.wins + new.draws + new.losses - old.wins - old.draws - old.losses,
        wins = wins + new.wins - old.wins,
        lessons = lessons + new.lessons - old.lessons
    WHERE id = new.player;
END;

-- Each game's first ending, so that it is counted once.
CREATE TABLE games (
    id          INTEGER PRIMARY KEY,
    player      INTEGER NOT NULL,
    class       INTEGER REFERENCES classes ON DELETE CASCADE,
    opponent    TEXT NOT NULL,
    board       TEXT NOT NULL,
    moves       TEXT NOT NULL,
    result      TEXT NOT NULL CHECK (result IN ('win', 'draw', 'loss')), -- the player's
    -- It taught the lessons whose ids are from the one up to, but not including, the other.
    taught_from INTEGER NOT NULL,
    taught_to   INTEGER NOT NULL
) STRICT;
CREATE INDEX games_by_class ON games (class) WHERE class IS NOT NULL;

CREATE TABLE classes (
    id       INTEGER PRIMARY KEY,
    code     TEXT NOT NULL UNIQUE,
    name     TEXT NOT NULL,
    settings TEXT NOT NULL, -- JSON
    games    INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TRIGGER class_game_added AFTER INSERT ON games WHEN new.class IS NOT NULL BEGIN
    UPDATE classes SET games = games + 1 WHERE id = new.class;
END;

-- A pupil who leaves keeps this row, so that joining again finds the same pupil.
CREATE TABLE pupils (
    id       INTEGER PRIMARY KEY, -- in order of joining
    class    INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name     TEXT,
    nickname INTEGER NOT NULL,
    UNIQUE (class, player)
) STRICT;
CREATE INDEX pupils_by_player ON pupils (player);
