-- Release 0.1.0 stored each clear as plain JSON in a single part. These parts are listed here, and
-- the program compresses each and removes its row when it opens the database.
CREATE TABLE uncompressed_parts (
    id INTEGER PRIMARY KEY REFERENCES cleared_parts ON DELETE CASCADE
) STRICT;

INSERT INTO uncompressed_parts
SELECT id FROM cleared_parts
WHERE id IN (SELECT min(id) FROM cleared_parts GROUP BY clear) AND substr(bytes, 1, 1) = CAST('[' AS BLOB);
