-- Each player's best win of each level of Wings Quest, which is both progress and the high scores.
CREATE TABLE wings_win (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    level INTEGER NOT NULL,
    player TEXT NOT NULL,
    player_key TEXT NOT NULL,
    score INTEGER NOT NULL,
    ticks INTEGER NOT NULL,
    replay TEXT NOT NULL,
    UNIQUE (player_key, level)
) STRICT;
CREATE INDEX wings_win_by_rank ON wings_win (level, score DESC, ticks, id);

PRAGMA user_version = 2;
