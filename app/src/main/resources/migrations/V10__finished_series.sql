-- Whether the series' latest game is over, with no sign that another will follow. Its lane is then soon free.
ALTER TABLE series ADD COLUMN finished INTEGER NOT NULL DEFAULT 0;

PRAGMA user_version = 10;
