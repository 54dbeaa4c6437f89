-- Which series has a lane. arrival rises each time that a lane is taken, so that no clock decides who came last.
-- active is when it last did something there, and ended says that it has given the lane up.
ALTER TABLE series ADD COLUMN lane TEXT NOT NULL DEFAULT '';
ALTER TABLE series ADD COLUMN arrival INTEGER NOT NULL DEFAULT 0;
ALTER TABLE series ADD COLUMN active INTEGER NOT NULL DEFAULT 0;
ALTER TABLE series ADD COLUMN ended INTEGER NOT NULL DEFAULT 0;
UPDATE series SET (lane, arrival, active) =
    (SELECT lane, serial, changed FROM match WHERE match.series = series.id ORDER BY number DESC LIMIT 1)
WHERE id IN (SELECT series FROM match);
CREATE INDEX series_by_lane ON series (lane, arrival);
CREATE INDEX series_by_arrival ON series (arrival);
CREATE INDEX series_by_activity ON series (active);
DROP INDEX match_by_lane;

-- What the host has chosen on the Desk.
CREATE TABLE house (
    setting TEXT PRIMARY KEY,
    value   TEXT NOT NULL
) STRICT;

-- The house records.
CREATE INDEX game_by_total ON game (rules, total DESC) WHERE match IS NOT NULL;

PRAGMA user_version = 6;
