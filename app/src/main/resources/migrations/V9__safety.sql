-- What each request with an Idempotency-Key asked for. The match is empty for one that starts a series.
CREATE TABLE request (
    match       TEXT NOT NULL,
    key         TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (match, key)
) STRICT, WITHOUT ROWID;

-- A running server's mark, by which it knows its own file from one that was copied over it.
CREATE TABLE seal (value TEXT NOT NULL) STRICT;
INSERT INTO seal VALUES ('');

-- The parts of a large change that have yet to reach the table of games. Game 0 is all of a week's.
CREATE TABLE competition_backlog (
    competition INTEGER NOT NULL REFERENCES competition ON DELETE CASCADE,
    week        INTEGER NOT NULL,
    game        INTEGER NOT NULL,
    PRIMARY KEY (competition, week, game)
) STRICT, WITHOUT ROWID;

-- With the highest id of a game, this changes whenever the record does. A trigger for each new game would slow imports.
CREATE TABLE games_revision (revision INTEGER NOT NULL) STRICT;
INSERT INTO games_revision VALUES (0);
CREATE TRIGGER game_changed AFTER UPDATE ON game BEGIN UPDATE games_revision SET revision = revision + 1; END;
CREATE TRIGGER game_deleted AFTER DELETE ON game BEGIN UPDATE games_revision SET revision = revision + 1; END;
CREATE TRIGGER import_changed AFTER UPDATE ON import BEGIN UPDATE games_revision SET revision = revision + 1; END;

PRAGMA user_version = 9;
