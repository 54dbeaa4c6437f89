-- Each file of an import, with how many games it held. A later file that holds most of them is a newer copy of it.
CREATE TABLE import_file (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    import INTEGER NOT NULL REFERENCES import ON DELETE CASCADE,
    games  INTEGER NOT NULL
) STRICT;
CREATE INDEX import_file_by_import ON import_file (import);
INSERT INTO import_file (id, import, games) SELECT id, id, games FROM import;

-- Of its bytes, to tell the very same file when it is read in another way.
ALTER TABLE import_file ADD COLUMN checksum INTEGER;

-- The file that a game came from, or 0. A deleted game keeps it when its import is taken back.
ALTER TABLE game ADD COLUMN file INTEGER NOT NULL DEFAULT 0;
UPDATE game SET file = import WHERE import IS NOT NULL;

-- A game that a file held, and that was stored already. It passes to that file if its own import is taken back.
CREATE TABLE held_game (
    file INTEGER NOT NULL REFERENCES import_file ON DELETE CASCADE,
    game INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    PRIMARY KEY (file, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX held_game_by_game ON held_game (game);

-- The fuller record that covers a game. covered_by is that one's import.
ALTER TABLE game ADD COLUMN fuller INTEGER;
UPDATE game SET fuller =
    (SELECT min(f.id) FROM game f
     WHERE f.import = game.covered_by AND f.date IS game.date AND f.total = game.total
       AND (game.bowler IS NULL OR f.bowler = game.bowler))
WHERE covered_by IS NOT NULL;

CREATE INDEX game_by_fuller ON game (fuller) WHERE fuller IS NOT NULL;

UPDATE game SET deleted = 1 WHERE uid IN (SELECT uid FROM game WHERE deleted);

-- What the host has said that a column is, for sheets with one header. A place of -1 only says that it is the header.
CREATE TABLE column_choice (
    purpose   TEXT NOT NULL,
    signature TEXT NOT NULL,
    place     INTEGER NOT NULL,
    heading   TEXT NOT NULL,
    PRIMARY KEY (purpose, signature, place)
) STRICT, WITHOUT ROWID;

-- The merges that stand, with what each moved, so that it can be undone.
CREATE TABLE merge (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    gone INTEGER NOT NULL UNIQUE REFERENCES bowler,
    kept INTEGER NOT NULL REFERENCES bowler,
    -- The latest event of any match by then.
    after_event INTEGER NOT NULL
) STRICT;
CREATE TABLE merged_name (
    merge  INTEGER NOT NULL REFERENCES merge ON DELETE CASCADE,
    bowler INTEGER NOT NULL REFERENCES bowler,
    PRIMARY KEY (merge, bowler)
) STRICT, WITHOUT ROWID;
-- The last three are a shared game's as they were, and otherwise empty.
CREATE TABLE merged_game (
    merge     INTEGER NOT NULL REFERENCES merge ON DELETE CASCADE,
    game      INTEGER NOT NULL,
    line_name TEXT NOT NULL,
    throwers  TEXT NOT NULL,
    balls     TEXT NOT NULL,
    PRIMARY KEY (merge, game)
) STRICT, WITHOUT ROWID;

CREATE INDEX bowler_without_spaces ON bowler (replace(name_key, ' ', ''));

PRAGMA user_version = 8;
