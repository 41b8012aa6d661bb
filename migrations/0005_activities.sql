-- Rises when the teacher renews their private link.
ALTER TABLE classes ADD COLUMN key_number INTEGER NOT NULL DEFAULT 0;
-- Set in a class of simulated pupils, which is deleted when the rehearsal or the server stops.
ALTER TABLE classes ADD COLUMN rehearsal_for INTEGER;
-- The number of the run that it is in. Without one, it plays freely.
ALTER TABLE classes ADD COLUMN run INTEGER;

CREATE TABLE runs (
    class    INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    activity TEXT NOT NULL,
    state    TEXT NOT NULL, -- JSON: the stage, what has been revealed, and the shows of hands
    PRIMARY KEY (class, number)
) STRICT, WITHOUT ROWID;

-- As scores, for one run alone.
CREATE TABLE run_scores (
    class    INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    run      INTEGER NOT NULL,
    player   INTEGER NOT NULL,
    opponent TEXT NOT NULL,
    board    TEXT NOT NULL,
    wins     INTEGER NOT NULL,
    draws    INTEGER NOT NULL,
    losses   INTEGER NOT NULL,
    lessons  INTEGER NOT NULL,
    PRIMARY KEY (class, run, player, opponent, board)
) STRICT, WITHOUT ROWID;

CREATE TABLE answers (
    class    INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    run      INTEGER NOT NULL,
    player   INTEGER NOT NULL,
    question TEXT NOT NULL,
    option   INTEGER NOT NULL, -- from 0
    is_right INTEGER,          -- NULL unless the question is marked
    game     TEXT,             -- the moves from which the pupil's own board was drawn
    PRIMARY KEY (class, run, player, question)
) STRICT, WITHOUT ROWID;
