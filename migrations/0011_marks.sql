-- Answers and logbooks lose their reference to classes, since those of class 1 are made in the Lab,
-- by visitors who have no class.
CREATE TABLE new_answers (
    class        INTEGER NOT NULL,
    run          INTEGER NOT NULL,
    player       INTEGER NOT NULL,
    question     TEXT NOT NULL,
    option       INTEGER,          -- from 0, and NULL for a written answer
    is_right     INTEGER,          -- NULL if the question is not marked, or the teacher has yet to mark it
    game         TEXT,             -- the moves from which the pupil's own board was drawn
    seed         INTEGER NOT NULL, -- how that board was turned
    text         TEXT,
    is_in_ticket INTEGER NOT NULL,
    PRIMARY KEY (class, run, player, question)
) STRICT, WITHOUT ROWID;
-- The only marked question outside a ticket was `cell`.
INSERT INTO new_answers SELECT *, player, NULL, is_right IS NOT NULL AND question NOT GLOB 'cell*' FROM answers;
DROP TABLE answers;
ALTER TABLE new_answers RENAME TO answers;

CREATE TABLE new_logbooks (
    class  INTEGER NOT NULL,
    run    INTEGER NOT NULL,
    player INTEGER NOT NULL, -- 0 for the whole class, at the projector
    notes  TEXT NOT NULL,    -- JSON
    goals  INTEGER NOT NULL, -- how many the notes show to be met
    PRIMARY KEY (class, run, player)
) STRICT;
INSERT INTO new_logbooks SELECT *, 0 FROM logbooks;
DROP TABLE logbooks;
ALTER TABLE new_logbooks RENAME TO logbooks;
-- The markbook reads this, and none of the notes.
CREATE INDEX goals_met ON logbooks (class, run, player, goals);

CREATE TRIGGER question_answered AFTER INSERT ON answers BEGIN
    UPDATE classes SET used_on = unixepoch() / 86400 WHERE id = new.class AND used_on < unixepoch() / 86400;
    UPDATE pupils SET active_on = day FROM today WHERE player = new.player AND active_on IS NOT day;
END;

CREATE TRIGGER logbook_written AFTER INSERT ON logbooks BEGIN
    UPDATE classes SET used_on = unixepoch() / 86400 WHERE id = new.class AND used_on < unixepoch() / 86400;
    UPDATE pupils SET active_on = day FROM today WHERE player = new.player AND active_on IS NOT day;
END;

-- The pupil's machine as they left it. Each game makes these NULL, until its stage ends.
ALTER TABLE run_scores ADD COLUMN ways INTEGER;
ALTER TABLE run_scores ADD COLUMN progress INTEGER;

-- The program works out these runs' missing results at its next start, and then removes their rows.
CREATE TABLE unrecorded_runs AS SELECT class, number FROM runs;

-- A class's own exit ticket for an activity. Each run takes a copy.
CREATE TABLE tickets (
    class     INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    activity  TEXT NOT NULL,
    questions TEXT NOT NULL, -- JSON
    PRIMARY KEY (class, activity)
) STRICT;

-- How far someone has come in a run at their own pace.
CREATE TABLE bookmarks (
    class      INTEGER NOT NULL,
    run        INTEGER NOT NULL,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    stage      INTEGER NOT NULL,
    is_current INTEGER NOT NULL, -- they are at work there now; at most one of a player's rows
    is_done    INTEGER NOT NULL,
    stars      TEXT,             -- in the journey, a JSON list of the steps taken until it was closed
    PRIMARY KEY (class, run, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX bookmarks_by_player ON bookmarks (player);

CREATE TRIGGER star_earned AFTER INSERT ON stars BEGIN
    UPDATE bookmarks SET stars = (SELECT json_group_array(step) FROM stars WHERE player = new.player)
    WHERE player = new.player AND stars IS NOT NULL
      AND (SELECT state ->> 'is_open' FROM runs WHERE class = bookmarks.class AND number = bookmarks.run);
END;

CREATE TRIGGER lab_work_deleted AFTER DELETE ON bookmarks WHEN old.class = 1 BEGIN
    DELETE FROM answers WHERE class = 1 AND run = old.run AND player = old.player;
    DELETE FROM logbooks WHERE class = 1 AND run = old.run AND player = old.player;
    DELETE FROM machines WHERE id = printf('own-%x-run%d', old.player, old.run);
END;
