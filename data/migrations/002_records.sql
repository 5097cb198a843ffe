CREATE INDEX games_by_guild ON games (guild);
CREATE INDEX finished_games ON games (ended_at) WHERE ended_at IS NOT NULL;

-- A row only for a server that has changed a setting.
CREATE TABLE servers (
    guild INTEGER PRIMARY KEY,
    settings TEXT NOT NULL -- JSON
);

-- Servers that the bot is no longer in, whose data is waiting to be deleted.
CREATE TABLE removals (
    guild INTEGER PRIMARY KEY,
    removed_at REAL NOT NULL
);

-- What one game's ballot decided. The same verdict from a second game makes a house ruling.
CREATE TABLE verdicts (
    guild INTEGER NOT NULL,
    letters TEXT NOT NULL,
    question TEXT NOT NULL, -- a category, 'spelling' or 'dictionary'
    game INTEGER NOT NULL,
    accepted INTEGER NOT NULL,
    decided_at REAL NOT NULL,
    PRIMARY KEY (guild, letters, question, game)
) WITHOUT ROWID;
CREATE INDEX verdicts_by_age ON verdicts (decided_at);

CREATE TABLE house_rulings (
    guild INTEGER NOT NULL,
    letters TEXT NOT NULL,
    question TEXT NOT NULL,
    accepted INTEGER NOT NULL,
    PRIMARY KEY (guild, letters, question)
) WITHOUT ROWID;

-- One row for each game that was won. Its key is what makes a result count only once.
CREATE TABLE results (
    game INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,
    ended_at REAL NOT NULL
);
CREATE INDEX results_by_guild ON results (guild);
CREATE INDEX results_by_age ON results (ended_at);

CREATE TABLE rating_changes (
    game INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    player INTEGER NOT NULL,
    rating_before INTEGER NOT NULL,
    rating_after INTEGER NOT NULL,
    PRIMARY KEY (game, player)
) WITHOUT ROWID;
CREATE INDEX rating_changes_by_player ON rating_changes (player);

-- Running totals, so that stats never add up old games, and outlast their details.
CREATE TABLE totals (
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,
    player INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    tally TEXT NOT NULL, -- JSON: rounds, points, points by category and best words
    PRIMARY KEY (guild, kind, player)
) WITHOUT ROWID;
CREATE INDEX totals_by_player ON totals (player);

CREATE TABLE ratings (
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,
    week INTEGER NOT NULL, -- the day on which the week began, or 0 for all time
    player INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    score INTEGER NOT NULL, -- the rating as players see it
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (guild, kind, week, player)
) WITHOUT ROWID;
CREATE INDEX ratings_in_order ON ratings (guild, kind, week, score DESC, player, games, wins);
CREATE INDEX ratings_by_player ON ratings (player);
CREATE INDEX weekly_ratings ON ratings (week) WHERE week > 0;

-- Days are counted from 1970, in UTC.
CREATE TABLE daily_spins (
    day INTEGER PRIMARY KEY,
    spin TEXT NOT NULL -- JSON
);

CREATE TABLE daily_tries (
    day INTEGER NOT NULL,
    player INTEGER NOT NULL,
    guild INTEGER NOT NULL, -- where it was played
    state TEXT NOT NULL, -- JSON: the try
    closed INTEGER NOT NULL, -- 0 while its clock runs, or its result is still to be sent
    PRIMARY KEY (day, player)
);
CREATE INDEX daily_tries_by_player ON daily_tries (player, day);
CREATE INDEX daily_tries_by_guild ON daily_tries (guild);
CREATE INDEX open_daily_tries ON daily_tries (day) WHERE NOT closed;

-- A try is ranked in the server where it was played, and in any where its player shares it.
CREATE TABLE daily_scores (
    guild INTEGER NOT NULL,
    day INTEGER NOT NULL,
    player INTEGER NOT NULL,
    score INTEGER NOT NULL,
    shared INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, day, player)
) WITHOUT ROWID;
CREATE INDEX daily_scores_by_player ON daily_scores (player);
CREATE INDEX daily_scores_by_age ON daily_scores (day);

CREATE TABLE streaks (
    player INTEGER PRIMARY KEY,
    last_day INTEGER NOT NULL,
    days INTEGER NOT NULL,
    longest INTEGER NOT NULL
);

-- Stands in for a try whose player asked to be forgotten, until its day is over.
CREATE TABLE spent_tries (
    day INTEGER NOT NULL,
    mark INTEGER NOT NULL, -- 16 bits, so thousands of accounts share each one
    PRIMARY KEY (day, mark)
) WITHOUT ROWID;
