-- Keys that were renewed. A restore carries these rows over, so that no backup revives one.
CREATE TABLE revoked_keys (
    class INTEGER NOT NULL, -- 0 for the host's key
    key   ANY NOT NULL,     -- a class's key_number, or the host's key
    PRIMARY KEY (class, key)
) STRICT, WITHOUT ROWID;

-- A key_number is random from now on. Earlier ones counted up from 0.
WITH RECURSIVE earlier (class, key) AS (
    SELECT id, key_number - 1 FROM classes WHERE key_number > 0
    UNION ALL
    SELECT class, key - 1 FROM earlier WHERE key > 0
)
INSERT INTO revoked_keys SELECT class, key FROM earlier;

CREATE TRIGGER teacher_key_renewed AFTER UPDATE OF key_number ON classes
WHEN new.key_number <> old.key_number BEGIN
    INSERT INTO revoked_keys VALUES (old.id, old.key_number) ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER host_key_renewed AFTER UPDATE OF host_key ON server WHEN new.host_key <> old.host_key BEGIN
    INSERT INTO revoked_keys VALUES (0, old.host_key) ON CONFLICT DO NOTHING;
END;

-- Answering, trying an experiment and naming a pupil are uses of a class.
CREATE TRIGGER question_answered AFTER INSERT ON answers BEGIN
    UPDATE classes SET used_on = unixepoch() / 86400 WHERE id = new.class AND used_on < unixepoch() / 86400;
END;

CREATE TRIGGER logbook_written AFTER INSERT ON logbooks BEGIN
    UPDATE classes SET used_on = unixepoch() / 86400 WHERE id = new.class AND used_on < unixepoch() / 86400;
END;

CREATE TRIGGER pupil_named AFTER UPDATE ON pupils BEGIN
    UPDATE classes SET used_on = unixepoch() / 86400 WHERE id = new.class AND used_on < unixepoch() / 86400;
END;

-- A clear is kept until it is undone or pruned.
ALTER TABLE cleared_machines ADD COLUMN made_on INTEGER NOT NULL DEFAULT 0;
UPDATE cleared_machines SET made_on = unixepoch() / 86400;

-- The clears of all of a class's machines share a random number, and are undone together.
ALTER TABLE cleared_machines ADD COLUMN batch INTEGER;
CREATE INDEX clears_in_batches ON cleared_machines (machine) WHERE batch IS NOT NULL;

-- A player who resets their score keeps the lessons that they taught, and their place for those.
DROP INDEX players_by_rank;
CREATE INDEX players_by_rank ON players (lessons DESC, wins DESC) WHERE games + lessons > 0;
