-- Roughly how much room a memory's lists take.
ALTER TABLE memories ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0;
UPDATE memories SET bytes =
      (SELECT coalesce(sum(20 + length(moves)), 0) FROM lost_games WHERE memory = memories.id)
    + (SELECT coalesce(sum(25 + length(position) + length(held) + length(open)), 0)
       FROM losing_positions WHERE memory = memories.id)
    + (SELECT 35 * count(*) FROM final_boards WHERE memory = memories.id)
    + (SELECT 115 * count(*) FROM curve_points WHERE memory = memories.id);

-- A machine's latest clears, until they are undone.
ALTER TABLE cleared_machines RENAME TO latest_clears;
CREATE TABLE cleared_machines (
    id      INTEGER PRIMARY KEY,
    machine TEXT NOT NULL REFERENCES machines ON DELETE CASCADE,
    number  INTEGER NOT NULL, -- the machine's first clear is 1
    player  INTEGER,
    lessons INTEGER NOT NULL,
    games   INTEGER NOT NULL
) STRICT;
CREATE INDEX clears_by_machine ON cleared_machines (machine, number);

-- Joined in order, a clear's parts are JSON in the form of an export's memories, usually gzipped.
CREATE TABLE cleared_parts (
    id    INTEGER PRIMARY KEY,
    clear INTEGER NOT NULL REFERENCES cleared_machines ON DELETE CASCADE,
    bytes BLOB NOT NULL
) STRICT;
CREATE INDEX parts_by_clear ON cleared_parts (clear);

WITH owners AS MATERIALIZED (SELECT id, printf('own-%x', id) AS name FROM players)
INSERT INTO cleared_machines
SELECT latest_clears.rowid, machine, clears,
       owners.id, lessons,
       (SELECT coalesce(sum(total.atom), 0) FROM json_each(memories) AS memory, json_tree(memory.value, '$.totals') AS total
        WHERE total.key IN ('wins', 'draws', 'losses'))
FROM latest_clears JOIN machines ON machines.id = machine LEFT JOIN owners ON owners.name = machine;
INSERT INTO cleared_parts (clear, bytes) SELECT rowid, CAST(memories AS BLOB) FROM latest_clears;
DROP TABLE latest_clears;

-- A machine's rows are let go, to be deleted a few at a time. The machine `(loose)` exists only
-- while it holds such rows, or those of a long write that is not finished.
CREATE TRIGGER machine_deleted BEFORE DELETE ON machines WHEN old.id <> '(loose)' BEGIN
    INSERT OR IGNORE INTO machines (id) VALUES ('(loose)');
    UPDATE memories SET machine = '(loose)', opponent = id WHERE machine = old.id;
    UPDATE cleared_machines SET machine = '(loose)' WHERE machine = old.id;
END;

-- How often a player has cleared a machine and not undone it.
CREATE TABLE clearers (
    machine TEXT NOT NULL REFERENCES machines ON DELETE CASCADE,
    player  INTEGER NOT NULL,
    clears  INTEGER NOT NULL,
    PRIMARY KEY (machine, player)
) STRICT, WITHOUT ROWID;
INSERT INTO clearers SELECT machine, player, 1 FROM cleared_machines WHERE player IS NOT NULL;

-- Of a player's wins, those over a machine that they had cleared. `players.wins` leaves them out.
ALTER TABLE scores ADD COLUMN unranked_wins INTEGER NOT NULL DEFAULT 0;

CREATE TRIGGER unranked_win_added AFTER INSERT ON scores WHEN new.class = 0 AND new.unranked_wins > 0 BEGIN
    UPDATE players SET wins = wins - new.unranked_wins WHERE id = new.player;
END;

CREATE TRIGGER unranked_wins_changed AFTER UPDATE ON scores
WHEN new.class = 0 AND new.unranked_wins <> old.unranked_wins BEGIN
    UPDATE players SET wins = wins - new.unranked_wins + old.unranked_wins WHERE id = new.player;
END;

-- It has a row while the file or its log may still hold the names of a deleted class.
CREATE TABLE erasure (
    id           INTEGER PRIMARY KEY CHECK (id = 1),
    is_rewritten INTEGER NOT NULL
) STRICT;

-- The day of last use, counted from 1970. No time of day is kept, and no earlier day.
ALTER TABLE players ADD COLUMN used_on INTEGER NOT NULL DEFAULT 0;
ALTER TABLE machines ADD COLUMN used_on INTEGER NOT NULL DEFAULT 0;
ALTER TABLE classes ADD COLUMN used_on INTEGER NOT NULL DEFAULT 0;
UPDATE players SET used_on = unixepoch() / 86400;
UPDATE machines SET used_on = unixepoch() / 86400;
UPDATE classes SET used_on = unixepoch() / 86400;

CREATE TRIGGER player_first_used AFTER INSERT ON players WHEN new.used_on = 0 BEGIN
    UPDATE players SET used_on = unixepoch() / 86400 WHERE id = new.id;
    UPDATE classes SET used_on = unixepoch() / 86400 WHERE id = new.class;
END;

-- Losing a class that is deleted is no use of the player's own.
CREATE TRIGGER player_used AFTER UPDATE OF name, nickname, class ON players
WHEN new.class IS NOT NULL OR old.class IS NULL BEGIN
    UPDATE players SET used_on = unixepoch() / 86400 WHERE id = new.id;
    UPDATE classes SET used_on = unixepoch() / 86400 WHERE id = new.class;
END;

CREATE TRIGGER player_played AFTER INSERT ON games BEGIN
    UPDATE players SET used_on = unixepoch() / 86400 WHERE id = new.player AND used_on < unixepoch() / 86400;
END;

CREATE TRIGGER class_first_used AFTER INSERT ON classes WHEN new.used_on = 0 BEGIN
    UPDATE classes SET used_on = unixepoch() / 86400 WHERE id = new.id;
END;

CREATE TRIGGER class_used AFTER UPDATE ON classes
WHEN new.used_on = old.used_on AND new.used_on < unixepoch() / 86400 BEGIN
    UPDATE classes SET used_on = unixepoch() / 86400 WHERE id = new.id;
END;

CREATE TRIGGER machine_first_used AFTER INSERT ON memories BEGIN
    UPDATE machines SET used_on = unixepoch() / 86400 WHERE id = new.machine;
END;

CREATE TRIGGER machine_used AFTER UPDATE ON memories BEGIN
    UPDATE machines SET used_on = unixepoch() / 86400 WHERE id = new.machine AND used_on < unixepoch() / 86400;
END;

CREATE VIEW machine_sizes AS
SELECT id, used_on,
       (SELECT coalesce(sum(150 + bytes
                + (SELECT 60 * count(*) FROM matchboxes WHERE memory = memories.id)
                + coalesce((SELECT length(bytes) FROM learner_data WHERE memory = memories.id), 0)), 0)
        FROM memories WHERE machine = machines.id)
     + (SELECT coalesce(sum(length(bytes)), 0) FROM cleared_machines JOIN cleared_parts ON clear = cleared_machines.id
        WHERE machine = machines.id) AS bytes
FROM machines;
