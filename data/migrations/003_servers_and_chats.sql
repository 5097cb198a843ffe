-- Who made an older ruling is not known, so it counts as a manager's.
ALTER TABLE house_rulings ADD COLUMN learnt INTEGER NOT NULL DEFAULT 0;
-- As a manager typed it, with its spaces. Empty if only its letters are known.
ALTER TABLE house_rulings ADD COLUMN word TEXT NOT NULL DEFAULT '';

-- Only a finished game teaches. One in progress still holds its verdicts, and adds them if it is won.
DELETE FROM verdicts
WHERE game NOT IN (SELECT game FROM results)
    OR game IN (SELECT id FROM games WHERE instr(state, '"self_judged":true'));

-- Words that a server's ballots would take away, waiting for a manager.
CREATE TABLE suggestions (
    guild INTEGER NOT NULL,
    letters TEXT NOT NULL,
    question TEXT NOT NULL,
    PRIMARY KEY (guild, letters, question)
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
