ALTER TABLE game ADD COLUMN lane TEXT NOT NULL DEFAULT '';
ALTER TABLE game ADD COLUMN ball TEXT NOT NULL DEFAULT '';
ALTER TABLE game ADD COLUMN pattern TEXT NOT NULL DEFAULT '';
ALTER TABLE game ADD COLUMN kind TEXT NOT NULL DEFAULT '';
ALTER TABLE game ADD COLUMN note TEXT NOT NULL DEFAULT '';
UPDATE game SET lane = (SELECT lane FROM match WHERE id = game.match) WHERE match IS NOT NULL AND balls != '';
UPDATE game SET kind = 'league' WHERE competition IS NOT NULL;

-- What a game is known by in every copy and earlier form of it. Of the rows with one uid, only the highest revision counts.
ALTER TABLE game ADD COLUMN uid TEXT NOT NULL DEFAULT '';
ALTER TABLE game ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
UPDATE game SET uid = lower(hex(randomblob(10)));
UPDATE game SET uid = (SELECT uid FROM game later WHERE later.id = game.earlier_form_of) WHERE earlier_form_of IN (SELECT id FROM game);
CREATE INDEX game_by_uid ON game (uid);

-- Another uid under which a file had a stored game, with each revision of it that has been taken in.
CREATE TABLE game_alias (
    alias TEXT NOT NULL,
    revision INTEGER NOT NULL,
    uid TEXT NOT NULL,
    import INTEGER REFERENCES import ON DELETE CASCADE,
    PRIMARY KEY (alias, revision)
) STRICT;
CREATE INDEX game_alias_by_import ON game_alias (import) WHERE import IS NOT NULL;

-- Whether an import has ever brought another revision. It spares the view a look-up for every other game.
ALTER TABLE game ADD COLUMN revised INTEGER NOT NULL DEFAULT 0;

-- A deleted game keeps its row, so that it is known when its file comes again.
DROP VIEW kept_game;
CREATE VIEW kept_game AS
SELECT * FROM game
WHERE earlier_form_of IS NULL AND NOT lapsed AND (NOT deleted OR (balls = '' AND competition IS NOT NULL))
  AND (import IS NULL OR import IN (SELECT id FROM import WHERE done))
  AND (covered_by IS NULL OR covered_by NOT IN (SELECT id FROM import WHERE done))
  AND NOT (revised AND EXISTS
      (SELECT 1 FROM game newer
       WHERE newer.uid = game.uid AND (newer.revision, newer.id) > (game.revision, game.id) AND newer.earlier_form_of IS NULL
         AND (newer.import IS NULL OR newer.import IN (SELECT id FROM import WHERE done))));

PRAGMA user_version = 7;
