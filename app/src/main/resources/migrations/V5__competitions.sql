-- The name repeats what the log says, so that lists need not fold it.
CREATE TABLE competition (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE
) STRICT;

-- Append-only. amends is the first published week that the change altered, or 0.
CREATE TABLE competition_change (
    serial      INTEGER PRIMARY KEY AUTOINCREMENT,
    competition INTEGER NOT NULL REFERENCES competition ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    at          INTEGER NOT NULL,
    event       TEXT NOT NULL,
    amends      INTEGER NOT NULL,
    UNIQUE (competition, number)
) STRICT;

-- Repeats the log's links, so that a ball finds its competition. waiting: the lanes differ from what was published.
CREATE TABLE competition_series (
    series      TEXT PRIMARY KEY REFERENCES series,
    competition INTEGER NOT NULL REFERENCES competition ON DELETE CASCADE,
    week        INTEGER NOT NULL,
    waiting     INTEGER NOT NULL
) STRICT;
CREATE INDEX competition_series_by_week ON competition_series (competition, week);

-- The cell of a competition that a game follows.
ALTER TABLE game ADD COLUMN competition INTEGER REFERENCES competition;
ALTER TABLE game ADD COLUMN week INTEGER;
ALTER TABLE game ADD COLUMN cell TEXT;
CREATE INDEX game_by_week ON game (competition, week) WHERE competition IS NOT NULL;

-- A match's line that doesn't count now keeps its row, and so its id, in case it does again.
ALTER TABLE game ADD COLUMN lapsed INTEGER NOT NULL DEFAULT 0;

-- What the host has said of a match's line, which no later change to the match takes back.
ALTER TABLE game ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game ADD COLUMN moved INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game ADD COLUMN redated INTEGER NOT NULL DEFAULT 0;
UPDATE game SET redated = 1,
    moved = bowler IS NOT (SELECT bowler FROM game first WHERE first.earlier_form_of = game.id ORDER BY first.id LIMIT 1)
WHERE match IS NOT NULL AND id IN (SELECT earlier_form_of FROM game);

DROP VIEW counted_game;
DROP VIEW kept_game;
CREATE VIEW kept_game AS
SELECT * FROM game
WHERE earlier_form_of IS NULL AND NOT lapsed AND (NOT deleted OR balls = '')
  AND (import IS NULL OR import IN (SELECT id FROM import WHERE done))
  AND (covered_by IS NULL OR covered_by NOT IN (SELECT id FROM import WHERE done));

-- A competition's bare total gives way to the bowler's own record of that game, so that it counts once.
CREATE VIEW counted_game AS
SELECT * FROM kept_game g
WHERE competition IS NULL OR balls != ''
   OR (SELECT count(*) FROM kept_game own
       WHERE own.bowler = g.bowler AND own.date = g.date AND own.total = g.total AND +own.competition IS NULL
         AND own.rules = g.rules AND own.complete
         AND (own.match IS NULL OR NOT EXISTS
              (SELECT 1 FROM match m JOIN competition_series c ON c.series = m.series WHERE m.id = own.match)))
   <= (SELECT count(*) FROM game twin
       WHERE twin.bowler = g.bowler AND twin.date = g.date AND twin.total = g.total
         AND +twin.competition IS NOT NULL AND twin.balls = '' AND twin.id < g.id);

-- The league tables of schema 4 are converted, and then dropped, by ReleasedLeagues.
PRAGMA user_version = 5;
