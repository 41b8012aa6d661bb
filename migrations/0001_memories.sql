-- "BITE", so that another program's database is never mistaken for ours.
PRAGMA application_id = 0x42495445;

-- One row.
CREATE TABLE server (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    secret   BLOB NOT NULL,   -- signs addresses and cookies
    host_key TEXT NOT NULL,
    run      INTEGER NOT NULL -- rises with each start, and keeps game ids apart
) STRICT;

CREATE TABLE machines (
    id     TEXT PRIMARY KEY,
    clears INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

CREATE TABLE memories (
    id       INTEGER PRIMARY KEY,
    machine  TEXT NOT NULL REFERENCES machines ON DELETE CASCADE,
    opponent TEXT NOT NULL,
    board    TEXT NOT NULL,    -- width x height x line
    seed     TEXT NOT NULL,    -- decides rote's order of positions
    next_id  INTEGER NOT NULL, -- survives a clear, so that ids are never reused
    totals   TEXT NOT NULL,    -- JSON: the latest point of the learning curve
    UNIQUE (machine, opponent, board)
) STRICT;

-- Below, a list of cells is a JSON array, and in a position X is the side that began.

CREATE TABLE lost_games (
    memory INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
    id     INTEGER NOT NULL,
    moves  TEXT NOT NULL,
    origin TEXT NOT NULL CHECK (origin IN ('person', 'training', 'import')),
    player INTEGER,
    PRIMARY KEY (memory, id)
) STRICT, WITHOUT ROWID;

-- The lessons.
CREATE TABLE losing_positions (
    memory       INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
    id           INTEGER NOT NULL,
    lost_game    INTEGER NOT NULL,
    position     TEXT NOT NULL,    -- like XX./OO./... with the winner to move
    winning_move INTEGER NOT NULL,
    held         TEXT NOT NULL,    -- the cells that the winner had to hold
    open         TEXT NOT NULL,    -- the cells that the loser must not hold
    moves_to_win INTEGER NOT NULL,
    PRIMARY KEY (memory, id)
) STRICT, WITHOUT ROWID;

-- What classic remembers.
CREATE TABLE final_boards (
    memory    INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
    id        INTEGER NOT NULL,
    lost_game INTEGER,
    winner    TEXT NOT NULL,
    loser     TEXT NOT NULL,
    PRIMARY KEY (memory, id)
) STRICT, WITHOUT ROWID;

-- What menace remembers.
CREATE TABLE matchboxes (
    memory   INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
    position TEXT NOT NULL,
    beads    TEXT NOT NULL, -- JSON: [cell, beads] pairs
    PRIMARY KEY (memory, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE curve_points (
    memory INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
    games  INTEGER NOT NULL,
    totals TEXT NOT NULL,
    PRIMARY KEY (memory, games)
) STRICT, WITHOUT ROWID;

-- What a machine's latest clear took away, until it is undone or cleared over.
CREATE TABLE cleared_machines (
    machine  TEXT PRIMARY KEY REFERENCES machines ON DELETE CASCADE,
    lessons  INTEGER NOT NULL,
    memories TEXT NOT NULL -- JSON, in the same form as an export's memories
) STRICT;
