-- A bowler's name is unique. One who shares their everyday name with someone else has that here, and boards and their own
-- competitions show it: the bowler "Kim (Thursday club)" has the short name "Kim".
ALTER TABLE bowler ADD COLUMN short_name TEXT;
ALTER TABLE bowler ADD COLUMN short_key TEXT;
CREATE INDEX bowler_by_short_name ON bowler (short_key) WHERE short_key IS NOT NULL;

-- Whether a series was started at the lane by anyone, so that its names are not taken to be those of known bowlers.
ALTER TABLE series ADD COLUMN open_play INTEGER NOT NULL DEFAULT 0;

-- The last week whose typed scores anyone may see. It repeats what the log says.
ALTER TABLE competition ADD COLUMN public_through INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER publicity_changed AFTER UPDATE OF public_through ON competition WHEN new.public_through != old.public_through
BEGIN UPDATE games_revision SET revision = revision + 1; END;

-- What someone without the host key sees of the record: no notes, and no typed score of a week that is not published.
CREATE VIEW public_game AS
SELECT id, bowler, line_name, throwers, date, number, rules, balls, total, complete, match, uid, revision, revised,
       centre, lane, ball, pattern, kind, '' AS note
FROM counted_game g
WHERE competition IS NULL OR balls != '' OR week <= (SELECT public_through FROM competition c WHERE c.id = g.competition);

-- Release 1.1.0 called a sheet's second Kim Lee "Kim Lee (8765-4321)", which showed a member's number to everyone.
-- That bowler becomes "Kim Lee (B)", and the old name still leads to them.
CREATE TEMP TABLE numbered AS
WITH split AS (
    SELECT id, name, name_key, substr(name, 1, instr(name, ' (') - 1) AS plain,
           substr(name_key, 1, instr(name_key, ' (') - 1) AS plain_key,
           rtrim(substr(name, instr(name, ' (') + 2), ')') AS member
    FROM bowler b WHERE merged_into IS NULL AND name GLOB '* (*[0-9]*' AND EXISTS (SELECT 1 FROM game WHERE bowler = b.id AND import))
SELECT s.*, f.import,
       char(65 + row_number() OVER (PARTITION BY plain_key ORDER BY s.id)
               + coalesce((SELECT max(unicode(substr(b.name_key, -2))) - 97 FROM bowler b
                           WHERE b.name_key GLOB '* ([a-z])' AND substr(b.name_key, 1, length(b.name_key) - 4) = plain_key), 0)) AS letter
FROM split s JOIN first_member f ON f.name_key = (SELECT min(name_key) FROM first_member WHERE name_key IN (plain_key, replace(plain_key, ' ', '')))
-- Words in the brackets, as in "Park (born 1985)", were typed by someone and are no member's number.
WHERE s.member NOT GLOB '*[^0-9A-Za-z ./#-]*' AND s.member NOT GLOB '*[a-z][a-z]*';
UPDATE bowler SET name = plain || ' (' || letter || ')', name_key = plain_key || ' (' || lower(letter) || ')'
FROM numbered n WHERE n.id = bowler.id;
INSERT INTO bowler (name, name_key, merged_into) SELECT name, name_key, id FROM numbered;
INSERT OR IGNORE INTO first_member SELECT plain_key || ' (' || lower(letter) || ')', member, import FROM numbered;
DROP TABLE numbered;

PRAGMA user_version = 11;
