-- From a class list, and for the teacher's eyes only. NULL for a pupil who joined by themselves.
ALTER TABLE pupils ADD COLUMN full_name TEXT;
ALTER TABLE pupils ADD COLUMN given_name TEXT;
ALTER TABLE pupils ADD COLUMN family_name TEXT;
ALTER TABLE pupils ADD COLUMN school_id TEXT;
-- The last day on which they signed in or did any work. On that day nobody else can tap their name.
ALTER TABLE pupils ADD COLUMN active_on INTEGER;

-- A cookie that names an earlier generation is signed out.
ALTER TABLE players ADD COLUMN generation INTEGER NOT NULL DEFAULT 0;
-- Set when this pupil was merged into another. Their code and their cookies now stand for that one.
ALTER TABLE players ADD COLUMN merged_into INTEGER REFERENCES players ON DELETE CASCADE;
CREATE INDEX merged_players ON players (merged_into) WHERE merged_into IS NOT NULL;

-- A player could be in several classes, and is now a pupil of at most one. They stay the pupil of
-- their present class, or else of the one that they joined last. Each of the others gets a new id.
CREATE TEMP TABLE moved AS
SELECT class, player AS old, random() & 0x7FFFFFFFFFFFFFFF AS new FROM (
    SELECT pupils.class, player,
           row_number() OVER (PARTITION BY player ORDER BY pupils.class IS players.class DESC, pupils.id DESC) AS place
    FROM pupils JOIN players ON players.id = player)
WHERE place > 1;

INSERT INTO players (id, used_on) SELECT new, used_on FROM moved JOIN players ON id = old;
INSERT INTO stars SELECT new, step, game
FROM moved JOIN stars ON stars.player = old JOIN games ON games.id = game AND games.class = moved.class;
UPDATE pupils SET player = new FROM moved WHERE pupils.class = moved.class AND player = old;
UPDATE scores SET player = new FROM moved WHERE scores.class = moved.class AND player = old;
UPDATE run_scores SET player = new FROM moved WHERE run_scores.class = moved.class AND player = old;
UPDATE answers SET player = new FROM moved WHERE answers.class = moved.class AND player = old;
UPDATE logbooks SET player = new FROM moved WHERE logbooks.class = moved.class AND player = old;
UPDATE games SET player = new FROM moved WHERE games.class = moved.class AND player = old;
UPDATE runs SET state = replace(state, printf('"pupil":%d,', old), printf('"pupil":%d,', new))
FROM moved WHERE runs.class = moved.class AND instr(state, old);

-- The ids of a class's machines begin with that of its shared one, and a pupil's ends in the pupil's id.
CREATE TEMP TABLE touched AS
SELECT old, new, id AS machine,
       iif(id GLOB printf('*-*-%x', old), substr(id, 1, length(id) - length(printf('%x', old))) || printf('%x', new), id) AS renamed
FROM moved JOIN machines ON id >= printf('class-%x', class) AND id < printf('class-%x.', class);

UPDATE lost_games SET player = new FROM touched JOIN memories USING (machine) WHERE memory = memories.id AND player = old;
UPDATE cleared_machines SET player = new FROM touched WHERE cleared_machines.machine = touched.machine AND player = old;
UPDATE clearers SET player = new FROM touched WHERE clearers.machine = touched.machine AND player = old;

DELETE FROM touched WHERE renamed = machine;
PRAGMA defer_foreign_keys = ON;
UPDATE machines SET id = renamed FROM touched WHERE id = machine;
UPDATE memories SET machine = renamed FROM touched WHERE memories.machine = touched.machine;
UPDATE cleared_machines SET machine = renamed FROM touched WHERE cleared_machines.machine = touched.machine;
UPDATE clearers SET machine = renamed FROM touched WHERE clearers.machine = touched.machine;
DROP TABLE touched;
DROP TABLE moved;

-- Naming players.id makes SQLite draw a code for each row, and not one for all.
UPDATE players SET code = (
    SELECT group_concat(substr('3479CFHJKMNPRTWXY', 1 + abs(random() % 17), 1), '')
    FROM json_each('[1,2,3,4,5,6,7,8,9]') WHERE players.id IS NOT NULL)
WHERE code IS NULL AND id IN (SELECT player FROM pupils);

DROP INDEX pupils_by_player;
CREATE UNIQUE INDEX pupils_by_player ON pupils (player);

-- Days from 1970 in the server's time zone, so that a school day is not cut in two.
CREATE VIEW today AS SELECT unixepoch('now', 'localtime') / 86400 AS day;

CREATE TRIGGER pupil_played AFTER INSERT ON games WHEN new.class IS NOT NULL BEGIN
    UPDATE pupils SET active_on = day FROM today WHERE player = new.player AND active_on IS NOT day;
END;

CREATE TRIGGER pupil_answered AFTER INSERT ON answers BEGIN
    UPDATE pupils SET active_on = day FROM today WHERE player = new.player AND active_on IS NOT day;
END;

CREATE TRIGGER pupil_experimented AFTER INSERT ON logbooks BEGIN
    UPDATE pupils SET active_on = day FROM today WHERE player = new.player AND active_on IS NOT day;
END;
