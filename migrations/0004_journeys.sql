-- The steps of the journey that a player has taken.
CREATE TABLE stars (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    step   TEXT NOT NULL,
    game   INTEGER NOT NULL, -- in which it was earned, so that this game's page can celebrate it
    PRIMARY KEY (player, step)
) STRICT, WITHOUT ROWID;

-- The games since the player last won, after a few of which a hint is offered.
ALTER TABLE scores ADD COLUMN winless INTEGER NOT NULL DEFAULT 0;
