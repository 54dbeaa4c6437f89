CREATE TABLE league (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    -- The latest week that members may see.
    published INTEGER NOT NULL DEFAULT 0,
    -- Raised by every change, so that live boards know when to work their handicaps out again.
    revision INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE league_setting (
    league INTEGER NOT NULL REFERENCES league ON DELETE CASCADE,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (league, key)
) STRICT;

CREATE TABLE league_member (
    league INTEGER NOT NULL REFERENCES league ON DELETE CASCADE,
    position INTEGER NOT NULL,
    bowler INTEGER NOT NULL REFERENCES bowler,
    team TEXT NOT NULL,
    entering INTEGER,
    handicap INTEGER NOT NULL,
    guest INTEGER NOT NULL,
    PRIMARY KEY (league, position)
) STRICT;

-- One team's night, or one lane's in a club.
CREATE TABLE league_card (
    id INTEGER PRIMARY KEY,
    league INTEGER NOT NULL REFERENCES league ON DELETE CASCADE,
    week INTEGER NOT NULL,
    date TEXT,
    lane INTEGER NOT NULL,
    team TEXT NOT NULL,
    opponent TEXT NOT NULL,
    -- A line each: the bowler's id, or 0, and the cells as in a scores file, parted by commas.
    lines TEXT NOT NULL,
    -- The series in which it is scored live, and the number:version of each game that has flowed in.
    series TEXT REFERENCES series,
    flowed TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX league_card_by_week ON league_card (league, week);
CREATE INDEX league_card_by_series ON league_card (series) WHERE series IS NOT NULL;

-- A card's scores are copied into the record.
ALTER TABLE game ADD COLUMN card INTEGER REFERENCES league_card ON DELETE CASCADE;
CREATE INDEX game_by_card ON game (card) WHERE card IS NOT NULL;

-- A game that was scored live, for which the secretary has typed another total or bowler.
ALTER TABLE game ADD COLUMN overruled_by INTEGER REFERENCES league_card ON DELETE SET NULL;
CREATE INDEX game_by_overruling ON game (overruled_by) WHERE overruled_by IS NOT NULL;

DROP VIEW counted_game;
CREATE VIEW kept_game AS
SELECT * FROM game
WHERE earlier_form_of IS NULL AND overruled_by IS NULL
  AND (import IS NULL OR import IN (SELECT id FROM import WHERE done))
  AND (covered_by IS NULL OR covered_by NOT IN (SELECT id FROM import WHERE done));

-- A league's score gives way to the bowler's own record of that game, so that it counts once.
CREATE VIEW counted_game AS
SELECT * FROM kept_game g
WHERE card IS NULL
   OR (SELECT count(*) FROM kept_game own WHERE own.bowler = g.bowler AND own.date = g.date AND own.total = g.total AND +own.card IS NULL
         AND own.rules = g.rules AND own.complete
         AND (own.match IS NULL OR NOT EXISTS (SELECT 1 FROM match m JOIN league_card c ON c.series = m.series WHERE m.id = own.match)))
   <= (SELECT count(*) FROM game twin WHERE twin.bowler = g.bowler AND twin.date = g.date AND twin.total = g.total AND +twin.card IS NOT NULL AND twin.id < g.id);

PRAGMA user_version = 4;
