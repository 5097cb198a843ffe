-- Every live game, and each channel's latest finished one.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    kind TEXT NOT NULL,
    state TEXT NOT NULL, -- JSON: the game
    posts TEXT NOT NULL, -- JSON: the id of each of its current messages
    ended_at REAL,
    closed INTEGER NOT NULL -- 1 once it is over and its last message is posted
);
CREATE INDEX games_by_channel ON games (channel);
CREATE INDEX open_games ON games (id) WHERE NOT closed;

-- Small facts about this installation, such as which commands Discord has been given.
CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
