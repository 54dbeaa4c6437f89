-- "ALLY", which marks the file as Alley's.
PRAGMA application_id = 1095519321;

-- A merged bowler keeps a row, so that old logs and the old spelling still lead to the right person.
CREATE TABLE bowler (
    id          INTEGER PRIMARY KEY,
    name        TEXT NOT NULL,
    name_key    TEXT NOT NULL UNIQUE,
    merged_into INTEGER REFERENCES bowler,
    last_seen   INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Raised whenever a name changes, so that every process drops the matches it has cached.
CREATE TABLE names_revision (revision INTEGER NOT NULL) STRICT;
INSERT INTO names_revision VALUES (0);

CREATE TABLE series (
    id         TEXT PRIMARY KEY,
    scorer_key TEXT NOT NULL
) STRICT;

-- version, changed and complete repeat what the log says, so that lists need not fold it.
CREATE TABLE match (
    serial   INTEGER PRIMARY KEY,
    id       TEXT NOT NULL UNIQUE,
    series   TEXT NOT NULL REFERENCES series,
    number   INTEGER NOT NULL,
    lane     TEXT NOT NULL,
    started  INTEGER NOT NULL,
    request  TEXT UNIQUE,
    version  INTEGER NOT NULL,
    changed  INTEGER NOT NULL,
    complete INTEGER NOT NULL,
    UNIQUE (series, number)
) STRICT;
CREATE INDEX match_by_lane ON match (lane, serial);
CREATE INDEX match_by_change ON match (changed);

-- Append-only. Version 0 is the line-up. Times are milliseconds since 1970.
CREATE TABLE match_event (
    serial  INTEGER PRIMARY KEY,
    match   TEXT NOT NULL REFERENCES match (id),
    version INTEGER NOT NULL,
    at      INTEGER NOT NULL,
    event   TEXT NOT NULL,
    request TEXT,
    UNIQUE (match, version),
    UNIQUE (match, request)
) STRICT;

PRAGMA user_version = 1;
