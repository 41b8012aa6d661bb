-- JSON: the beads for a win, a draw and a defeat. NULL for the usual ones.
ALTER TABLE memories ADD COLUMN rewards TEXT;

-- What each pupil has tried in a run's experiments.
CREATE TABLE logbooks (
    class  INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    run    INTEGER NOT NULL,
    player INTEGER NOT NULL, -- 0 for the whole class, at the projector
    notes  TEXT NOT NULL,    -- JSON
    PRIMARY KEY (class, run, player)
) STRICT;
