-- Only a finished game teaches. One in progress still holds its verdicts, and adds them if it is won.
DELETE FROM verdicts
WHERE game NOT IN (SELECT game FROM results)
    OR game IN (SELECT id FROM games WHERE instr(state, '"self_judged":true'));

-- Words that a server's ballots would take away, waiting for a manager.
CREATE TABLE suggestions (
    guild INTEGER NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    letters TEXT NOT NULL,
    question TEXT NOT NULL,
    PRIMARY KEY (guild, language, letters, question)
) WITHOUT ROWID;

-- What a game's ending taught its server, for its last message to announce.
CREATE TABLE lessons (
    game INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    letters TEXT NOT NULL,
    question TEXT NOT NULL,
    accepted INTEGER NOT NULL, -- 1 for a new house ruling, 0 for a suggestion
    PRIMARY KEY (game, letters, question)
) WITHOUT ROWID;

-- Members whom a manager keeps out of a server's games and daily ranking.
CREATE TABLE bars (
    guild INTEGER NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (guild, player)
) WITHOUT ROWID;

-- Fields of a saved game that have been renamed. A quote inside a value is escaped, so only keys match.
UPDATE games SET state = replace(replace(replace(
    state, '"rank":', '"order":'), '"first_rank":', '"first_order":'), '"deed":', '"kind":');

-- Where a server has yesterday's daily spin posted.
CREATE TABLE daily_posts (
    guild INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    chosen_on INTEGER NOT NULL, -- the day on which a manager chose the channel
    begun INTEGER NOT NULL, -- the last day whose post may have been sent
    finished INTEGER NOT NULL, -- the last day that needs nothing more
    streak INTEGER NOT NULL DEFAULT 0 -- as of that day, since scores are not kept for ever
);

-- The language joins the key of five tables. SQLite cannot change a key, so each is copied.
-- Without a rowid, a key's columns must come first, or SQLite 3.40's checks report damage.
ALTER TABLE house_rulings RENAME TO old;
CREATE TABLE house_rulings (
    guild INTEGER NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    letters TEXT NOT NULL,
    question TEXT NOT NULL,
    accepted INTEGER NOT NULL,
    learnt INTEGER NOT NULL DEFAULT 0, -- who made an older ruling is not known, so it is a manager's
    word TEXT NOT NULL DEFAULT '', -- as a manager typed it. Empty if only its letters are known
    PRIMARY KEY (guild, language, letters, question)
) WITHOUT ROWID;
INSERT INTO house_rulings (guild, letters, question, accepted) SELECT * FROM old;
DROP TABLE old;

ALTER TABLE verdicts RENAME TO old;
CREATE TABLE verdicts (
    guild INTEGER NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    letters TEXT NOT NULL,
    question TEXT NOT NULL, -- a category, 'spelling' or 'dictionary'
    game INTEGER NOT NULL,
    accepted INTEGER NOT NULL,
    decided_at REAL NOT NULL,
    PRIMARY KEY (guild, language, letters, question, game)
) WITHOUT ROWID;
INSERT INTO verdicts (guild, letters, question, game, accepted, decided_at) SELECT * FROM old;
DROP TABLE old;
CREATE INDEX verdicts_by_age ON verdicts (decided_at);

ALTER TABLE daily_spins RENAME TO old;
CREATE TABLE daily_spins (
    day INTEGER NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    spin TEXT NOT NULL, -- JSON
    PRIMARY KEY (day, language)
) WITHOUT ROWID;
INSERT INTO daily_spins (day, spin) SELECT * FROM old;
DROP TABLE old;

ALTER TABLE daily_tries RENAME TO old;
CREATE TABLE daily_tries (
    day INTEGER NOT NULL,
    player INTEGER NOT NULL,
    guild INTEGER NOT NULL, -- where it was played
    state TEXT NOT NULL, -- JSON: the try
    closed INTEGER NOT NULL, -- 0 while its clock runs, or its result is still to be sent
    language TEXT NOT NULL DEFAULT 'en',
    PRIMARY KEY (day, player, language)
);
INSERT INTO daily_tries SELECT *, 'en' FROM old;
DROP TABLE old;
CREATE INDEX daily_tries_by_player ON daily_tries (player, day);
CREATE INDEX daily_tries_by_guild ON daily_tries (guild);
CREATE INDEX open_daily_tries ON daily_tries (day) WHERE NOT closed;

ALTER TABLE daily_scores RENAME TO old;
CREATE TABLE daily_scores (
    guild INTEGER NOT NULL,
    day INTEGER NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    player INTEGER NOT NULL,
    score INTEGER NOT NULL,
    shared INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, day, language, player)
) WITHOUT ROWID;
INSERT INTO daily_scores (guild, day, player, score, shared) SELECT * FROM old;
DROP TABLE old;
CREATE INDEX daily_scores_by_player ON daily_scores (player);
CREATE INDEX daily_scores_by_age ON daily_scores (day);

-- A server's own categories. A row never changes, so a game that names its id keeps its list.
CREATE TABLE categories (
    guild INTEGER NOT NULL,
    id INTEGER NOT NULL,
    category TEXT NOT NULL, -- JSON: a prompt's value, or a name and the size of its list
    retired_at REAL, -- when a manager replaced or removed it
    words TEXT NOT NULL, -- JSON
    PRIMARY KEY (guild, id)
);
