-- An import's games are written in batches, and count only once it is done.
CREATE TABLE import (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at INTEGER NOT NULL,
    files TEXT NOT NULL,
    games INTEGER NOT NULL,
    done INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE game (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Null for a shared game, which has a name of its own and a bowler's id for each ball.
    bowler INTEGER REFERENCES bowler,
    line_name TEXT NOT NULL,
    throwers TEXT NOT NULL,
    date TEXT,
    centre TEXT NOT NULL,
    number INTEGER NOT NULL,
    rules TEXT NOT NULL,
    -- Empty if only the total is known. Otherwise total and complete repeat what the balls say.
    balls TEXT NOT NULL,
    total INTEGER NOT NULL,
    complete INTEGER NOT NULL,
    -- A finished line of a match is a copy, which follows the match's log.
    match TEXT REFERENCES match (id),
    line INTEGER,
    import INTEGER REFERENCES import,
    -- The import that brought a fuller record of this game.
    covered_by INTEGER REFERENCES import ON DELETE SET NULL,
    -- A game as it was before a correction, by which its file is known when it comes again.
    earlier_form_of INTEGER REFERENCES game ON DELETE CASCADE
) STRICT;
CREATE INDEX game_by_bowler ON game (bowler, date, total);
CREATE UNIQUE INDEX game_by_match ON game (match, line) WHERE match IS NOT NULL;
CREATE INDEX game_by_import ON game (import) WHERE import IS NOT NULL;
CREATE INDEX game_by_cover ON game (covered_by) WHERE covered_by IS NOT NULL;
CREATE INDEX game_by_later_form ON game (earlier_form_of) WHERE earlier_form_of IS NOT NULL;

CREATE INDEX bowler_by_last_seen ON bowler (last_seen DESC, id);

CREATE TABLE game_thrower (
    bowler INTEGER NOT NULL REFERENCES bowler,
    game INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    PRIMARY KEY (bowler, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX game_thrower_by_game ON game_thrower (game);

-- The member's number that a name first came with. The same name with another number is another person.
CREATE TABLE first_member (
    name_key TEXT PRIMARY KEY,
    member TEXT NOT NULL,
    import INTEGER NOT NULL REFERENCES import ON DELETE CASCADE
) STRICT;

CREATE VIEW counted_game AS
SELECT * FROM game
WHERE earlier_form_of IS NULL
  AND (import IS NULL OR import IN (SELECT id FROM import WHERE done))
  AND (covered_by IS NULL OR covered_by NOT IN (SELECT id FROM import WHERE done));

PRAGMA user_version = 3;
