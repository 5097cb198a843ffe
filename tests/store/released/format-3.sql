-- Format 3: format 2's dump migrated, and then games that use what format 3 added.
PRAGMA application_id = 1467183214;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE bars (
    guild INTEGER NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (guild, player)
) WITHOUT ROWID;
INSERT INTO "bars" VALUES(1456074443980800005,1456089543475200006);
CREATE TABLE categories (
    guild INTEGER NOT NULL,
    id INTEGER NOT NULL,
    category TEXT NOT NULL, -- JSON: a prompt's value, or a name and the size of its list
    retired_at REAL, -- when a manager replaced or removed it
    words TEXT NOT NULL, -- JSON
    PRIMARY KEY (guild, id)
);
INSERT INTO "categories" VALUES(1456074443980800005,1456089543475200000,'{"id":1456089543475200000,"name":"Pokémon","size":3,"fair_spins":0}',NULL,'{"words":["BULBASAUR","BLAZIKEN","BEEDRILL"],"offensive":[],"language":"en"}');
CREATE TABLE daily_posts (
    guild INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    chosen_on INTEGER NOT NULL, -- the day on which a manager chose the channel
    begun INTEGER NOT NULL, -- the last day whose post may have been sent
    finished INTEGER NOT NULL, -- the last day that needs nothing more
    streak INTEGER NOT NULL DEFAULT 0 -- as of that day, since scores are not kept for ever
);
INSERT INTO "daily_posts" VALUES(1456074443980800005,1456074443980800008,20454,20453,20453,0);
CREATE TABLE daily_scores (
    guild INTEGER NOT NULL,
    day INTEGER NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    player INTEGER NOT NULL,
    score INTEGER NOT NULL,
    shared INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, day, language, player)
) WITHOUT ROWID;
INSERT INTO "daily_scores" VALUES(1456074443980800004,20454,'en',1456074443980800008,4,0);
INSERT INTO "daily_scores" VALUES(1456074443980800005,20454,'fr',1456074443980800014,0,0);
CREATE TABLE daily_spins (
    day INTEGER NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    spin TEXT NOT NULL, -- JSON
    PRIMARY KEY (day, language)
) WITHOUT ROWID;
INSERT INTO "daily_spins" VALUES(20454,'en','{"first": "B", "other": "N", "category": "place"}');
INSERT INTO "daily_spins" VALUES(20454,'fr','{"first":"P","other":"D","category":"object","language":"fr","table_judges":false}');
CREATE TABLE daily_tries (
    day INTEGER NOT NULL,
    player INTEGER NOT NULL,
    guild INTEGER NOT NULL, -- where it was played
    state TEXT NOT NULL, -- JSON: the try
    closed INTEGER NOT NULL, -- 0 while its clock runs, or its result is still to be sent
    language TEXT NOT NULL DEFAULT 'en',
    PRIMARY KEY (day, player, language)
);
INSERT INTO "daily_tries" VALUES(20454,1456074443980800008,1456074443980800004,'{"day":20454,"guild":1456074443980800004,"channel":1456074443980800007,"spin":{"first":"B","other":"N","category":"place"},"sheet":{"player":1456074443980800008,"entries":[{"word":"BOSTON","letters":"BOSTON","source":null,"flagged":false},{"word":"BANJO","letters":"BANJO","source":null,"flagged":false}],"read":{},"struck":[],"form_open":false,"done":false,"ready":false,"motions":0,"joined_late":false},"started_at":1767225600.0,"deadline":1767225600.0,"score":{"words":[{"word":"BOSTON","letters":"BOSTON","judgement":{"spelt":true,"in_category":true,"guessed":false,"masked":false,"disqualified":false,"likely_word":null},"points":3},{"word":"BANJO","letters":"BANJO","judgement":{"spelt":true,"in_category":false,"guessed":false,"masked":false,"disqualified":false,"likely_word":null},"points":1}],"missed":["BERLIN","BRITAIN","BAHRAIN"]},"told":true,"inbox":null,"token":"simcord_interaction_1456074443980800037"}',0,'en');
INSERT INTO "daily_tries" VALUES(20454,1456074443980800010,1456074443980800004,'{"day":20454,"guild":1456074443980800004,"channel":1456074443980800007,"spin":{"first":"B","other":"N","category":"place"},"sheet":{"player":1456074443980800010,"entries":[],"read":{},"struck":[],"form_open":false,"done":false,"ready":false,"motions":0,"joined_late":false},"started_at":1767225600.0,"deadline":1767225660.0,"score":null,"told":false,"inbox":null,"token":"simcord_interaction_1456074443980800045"}',0,'en');
INSERT INTO "daily_tries" VALUES(20454,1456074443980800014,1456074443980800005,'{"day":20454,"guild":1456074443980800005,"channel":1456074443980800008,"spin":{"first":"P","other":"D","category":"object","language":"fr","table_judges":false},"sheet":{"player":1456074443980800014,"entries":[],"read":{},"struck":[],"form_open":false,"done":true,"ready":false,"motions":0,"disputing_until":0.0,"joined_late":false},"started_at":1767229200.0,"language":"fr","posted_in":null,"name":"","deadline":1767229200.0,"score":{"words":[],"missed":["PLAFOND","PÉTARD","POIGNARD"]},"told":true,"inbox":null,"token":"simcord_interaction_1456089543475200009"}',0,'fr');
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
INSERT INTO "games" VALUES(1456074443980800014,1456074443980800004,1456074443980800007,'wordspin','{"id":1456074443980800014,"guild":1456074443980800004,"channel":1456074443980800007,"starter":1456074443980800008,"seed":6626857576397321129,"active_at":1767225600.0,"family_filter":true,"seats":[{"player":1456074443980800008,"name":"Ada","order":0,"piece":0,"level":null,"position":5,"previous":0,"total":8,"watching":false,"acted":false,"absences":0,"inbox":1456074443980800024,"tally":{"rounds":1,"points":8,"by_category":{"place":8},"best":[{"word":"BAZAAR","points":3},{"word":"BUNKER","points":3},{"word":"BATHROOM","points":2}]}},{"player":1456074443980800009,"name":"Ben","order":1,"piece":1,"level":null,"position":0,"previous":0,"total":0,"watching":false,"acted":false,"absences":0,"inbox":null,"tally":{"rounds":1,"points":0,"by_category":{},"best":[]}}],"departed":[],"kicked":[],"notices":[],"lead":0,"clock":{"seconds":30.0,"step":2,"deadline":1767225630.0,"warned":false,"restarts":0},"paused":false,"ballots":[],"ballots_called":0,"verdicts":[],"self_judged":false,"ending":{"reason":"won","at":1767225600.0,"winners":[1456074443980800008],"detail":""},"options":{"mode":"classic","length":5,"seconds":60,"spinner":"fair","spelling_help":false},"phase":"review","latest_round":{"number":1,"host":1456074443980800008,"spin":{"first":"B","other":"R","category":"place"},"spun_at":1767225600.0,"spun_for_host":false,"spun_by_command":true,"choices":[],"sheets":[{"player":1456074443980800008,"entries":[{"word":"BAZAAR","letters":"BAZAAR","source":1456074443980800025,"flagged":false},{"word":"BUNKER","letters":"BUNKER","source":1456074443980800025,"flagged":false},{"word":"BATHROOM","letters":"BATHROOM","source":1456074443980800025,"flagged":false}],"read":{"1456074443980800025":1767225600.0},"struck":[],"form_open":false,"done":true,"ready":true,"motions":0,"joined_late":false},{"player":1456074443980800009,"entries":[],"read":{},"struck":[],"form_open":false,"done":true,"ready":false,"motions":0,"joined_late":false}],"interrupted":false,"closed_at":1767225600.0,"rulings":{"BAZAAR":{"spelt":true,"in_category":true,"guessed":false,"masked":false,"disqualified":false,"likely_word":null},"BUNKER":{"spelt":true,"in_category":true,"guessed":false,"masked":false,"disqualified":false,"likely_word":null},"BATHROOM":{"spelt":true,"in_category":true,"guessed":false,"masked":false,"disqualified":false,"likely_word":null}},"missed":["BEDROOM","BERLIN","BRAZIL"],"review_over":true},"used":["BERLIN","BEDROOM","BUNKER","BRAZIL","BATHROOM","BAZAAR"],"spins":[{"first":"B","other":"R","category":"place"}]}','{}',1767225600.0,1);
INSERT INTO "games" VALUES(1456074443980800050,1456074443980800004,1456074443980800047,'wordspin','{"id":1456074443980800050,"guild":1456074443980800004,"channel":1456074443980800047,"starter":1456074443980800048,"seed":8669091869030728368,"active_at":1767225600.0,"family_filter":true,"seats":[{"player":1456074443980800048,"name":"Ada","order":0,"piece":0,"level":null,"position":0,"previous":0,"total":0,"watching":false,"acted":false,"absences":0,"inbox":null,"tally":{"rounds":0,"points":0,"by_category":{},"best":[]}},{"player":1456074443980800049,"name":"Ben","order":1,"piece":1,"level":null,"position":0,"previous":0,"total":0,"watching":false,"acted":false,"absences":0,"inbox":null,"tally":{"rounds":0,"points":0,"by_category":{},"best":[]}}],"departed":[],"kicked":[],"notices":[],"lead":0,"clock":{"seconds":600.0,"step":0,"deadline":1767226200.0,"warned":false,"restarts":1},"paused":false,"ballots":[],"ballots_called":0,"verdicts":[],"self_judged":false,"ending":null,"options":{"mode":"classic","length":30,"seconds":60,"spinner":"manual","spelling_help":false},"phase":"lobby","latest_round":null,"used":[],"spins":[]}','{"lobby": 1456074443980800051}',NULL,0);
INSERT INTO "games" VALUES(1456074443980800059,1456074443980800004,1456074443980800056,'wordspin','{"id":1456074443980800059,"guild":1456074443980800004,"channel":1456074443980800056,"starter":1456074443980800057,"seed":5368454499861311584,"active_at":1767225600.0,"family_filter":true,"seats":[{"player":1456074443980800057,"name":"Ada","order":0,"piece":0,"level":null,"position":0,"previous":0,"total":0,"watching":false,"acted":true,"absences":0,"inbox":null,"tally":{"rounds":0,"points":0,"by_category":{},"best":[]}},{"player":1456074443980800058,"name":"Ben","order":1,"piece":1,"level":null,"position":0,"previous":0,"total":0,"watching":false,"acted":false,"absences":0,"inbox":null,"tally":{"rounds":0,"points":0,"by_category":{},"best":[]}}],"departed":[],"kicked":[],"notices":[],"lead":0,"clock":{"seconds":10.0,"step":1,"deadline":1767225610.0,"warned":false,"restarts":0},"paused":false,"ballots":[],"ballots_called":0,"verdicts":[],"self_judged":false,"ending":null,"options":{"mode":"classic","length":30,"seconds":60,"spinner":"manual","spelling_help":false},"phase":"choosing","latest_round":{"number":1,"host":1456074443980800057,"spin":{"first":"B","other":"N","category":null},"spun_at":1767225600.0,"spun_for_host":false,"spun_by_command":true,"choices":["name","place","object","food","creature"],"sheets":[{"player":1456074443980800057,"entries":[],"read":{},"struck":[],"form_open":false,"done":false,"ready":false,"motions":0,"joined_late":false},{"player":1456074443980800058,"entries":[],"read":{},"struck":[],"form_open":false,"done":false,"ready":false,"motions":0,"joined_late":false}],"interrupted":false,"closed_at":null,"rulings":{},"missed":[],"review_over":false},"used":[],"spins":[]}','{"lobby": 1456074443980800060}',NULL,0);
INSERT INTO "games" VALUES(1456074443980800070,1456074443980800004,1456074443980800067,'wordspin','{"id":1456074443980800070,"guild":1456074443980800004,"channel":1456074443980800067,"starter":1456074443980800068,"seed":5944592284185927360,"active_at":1767225600.0,"family_filter":true,"seats":[{"player":1456074443980800068,"name":"Ada","order":0,"piece":0,"level":null,"position":0,"previous":0,"total":0,"watching":false,"acted":true,"absences":0,"inbox":1456074443980800082,"tally":{"rounds":0,"points":0,"by_category":{},"best":[]}},{"player":1456074443980800069,"name":"Ben","order":1,"piece":1,"level":null,"position":0,"previous":0,"total":0,"watching":false,"acted":false,"absences":0,"inbox":null,"tally":{"rounds":0,"points":0,"by_category":{},"best":[]}}],"departed":[],"kicked":[],"notices":[],"lead":0,"clock":{"seconds":60.0,"step":2,"deadline":1767225660.0,"warned":false,"restarts":0},"paused":false,"ballots":[],"ballots_called":0,"verdicts":[],"self_judged":false,"ending":null,"options":{"mode":"classic","length":30,"seconds":60,"spinner":"manual","spelling_help":false},"phase":"writing","latest_round":{"number":1,"host":1456074443980800068,"spin":{"first":"B","other":"N","category":"place"},"spun_at":1767225600.0,"spun_for_host":false,"spun_by_command":true,"choices":["name","place","object","food","creature"],"sheets":[{"player":1456074443980800068,"entries":[{"word":"BOSTON","letters":"BOSTON","source":1456074443980800083,"flagged":false}],"read":{"1456074443980800083":1767225600.0,"1456074443980800085":1767225600.0},"struck":[{"word":"BERLIN","letters":"BERLIN","source":1456074443980800083,"flagged":false}],"form_open":false,"done":false,"ready":false,"motions":0,"joined_late":false},{"player":1456074443980800069,"entries":[],"read":{},"struck":[],"form_open":false,"done":false,"ready":false,"motions":0,"joined_late":false}],"interrupted":false,"closed_at":null,"rulings":{},"missed":[],"review_over":false},"used":[],"spins":[{"first":"B","other":"N","category":"place"}]}','{"lobby": 1456074443980800071, "round:1": 1456074443980800080}',NULL,0);
INSERT INTO "games" VALUES(1456074443980800090,1456074443980800004,1456074443980800087,'wordspin','{"id":1456074443980800090,"guild":1456074443980800004,"channel":1456074443980800087,"starter":1456074443980800088,"seed":8240661406546007066,"active_at":1767225600.0,"family_filter":true,"seats":[{"player":1456074443980800088,"name":"Ada","order":0,"piece":0,"level":null,"position":0,"previous":0,"total":0,"watching":false,"acted":true,"absences":0,"inbox":1456074443980800102,"tally":{"rounds":0,"points":0,"by_category":{},"best":[]}},{"player":1456074443980800089,"name":"Ben","order":1,"piece":1,"level":null,"position":0,"previous":0,"total":0,"watching":false,"acted":true,"absences":0,"inbox":null,"tally":{"rounds":0,"points":0,"by_category":{},"best":[]}}],"departed":[],"kicked":[],"notices":[],"lead":0,"clock":{"seconds":30.0,"step":3,"deadline":1767225630.0,"warned":false,"restarts":0},"paused":false,"ballots":[],"ballots_called":0,"verdicts":[],"self_judged":false,"ending":null,"options":{"mode":"classic","length":30,"seconds":60,"spinner":"manual","spelling_help":false},"phase":"review","latest_round":{"number":1,"host":1456074443980800088,"spin":{"first":"B","other":"N","category":"place"},"spun_at":1767225600.0,"spun_for_host":false,"spun_by_command":true,"choices":["name","place","object","food","creature"],"sheets":[{"player":1456074443980800088,"entries":[{"word":"BOSTON","letters":"BOSTON","source":1456074443980800103,"flagged":false},{"word":"BANJO","letters":"BANJO","source":1456074443980800103,"flagged":false}],"read":{"1456074443980800103":1767225600.0},"struck":[],"form_open":false,"done":true,"ready":false,"motions":0,"joined_late":false},{"player":1456074443980800089,"entries":[{"word":"BANGKOK","letters":"BANGKOK","source":null,"flagged":false}],"read":{},"struck":[],"form_open":false,"done":true,"ready":false,"motions":0,"joined_late":false}],"interrupted":false,"closed_at":1767225600.0,"rulings":{"BOSTON":{"spelt":true,"in_category":true,"guessed":false,"masked":false,"disqualified":false,"likely_word":null},"BANJO":{"spelt":true,"in_category":false,"guessed":false,"masked":false,"disqualified":false,"likely_word":null},"BANGKOK":{"spelt":true,"in_category":true,"guessed":false,"masked":false,"disqualified":false,"likely_word":null}},"missed":["BERLIN","BRITAIN","BAHRAIN"],"review_over":false},"used":[],"spins":[{"first":"B","other":"N","category":"place"}]}','{"round:1": 1456074443980800100, "reveal:1": 1456074443980800111}',NULL,0);
INSERT INTO "games" VALUES(1456074443980800115,1456074443980800004,1456074443980800112,'wordspin','{"id":1456074443980800115,"guild":1456074443980800004,"channel":1456074443980800112,"starter":1456074443980800113,"seed":5830525146434068312,"active_at":1767225600.0,"family_filter":true,"seats":[{"player":1456074443980800113,"name":"Ada","order":0,"piece":0,"level":null,"position":0,"previous":0,"total":0,"watching":false,"acted":true,"absences":0,"inbox":1456074443980800127,"tally":{"rounds":0,"points":0,"by_category":{},"best":[]}},{"player":1456074443980800114,"name":"Ben","order":1,"piece":1,"level":null,"position":0,"previous":0,"total":0,"watching":false,"acted":true,"absences":0,"inbox":null,"tally":{"rounds":0,"points":0,"by_category":{},"best":[]}}],"departed":[],"kicked":[],"notices":[],"lead":0,"clock":{"seconds":30.0,"step":3,"deadline":1767225630.0,"warned":false,"restarts":0},"paused":false,"ballots":[{"number":1,"word":"BANJO","letters":"BANJO","motion":"challenge-disqualify","mover":1456074443980800114,"voters":[1456074443980800113,1456074443980800114],"evidence":"a musical instrument","outcome":"open","deadline":1767225645.0,"warned":false,"marks":[],"earlier_marks":[]}],"ballots_called":1,"verdicts":[],"self_judged":false,"ending":null,"options":{"mode":"classic","length":30,"seconds":60,"spinner":"manual","spelling_help":false},"phase":"review","latest_round":{"number":1,"host":1456074443980800113,"spin":{"first":"B","other":"N","category":"place"},"spun_at":1767225600.0,"spun_for_host":false,"spun_by_command":true,"choices":["name","place","object","food","creature"],"sheets":[{"player":1456074443980800113,"entries":[{"word":"BOSTON","letters":"BOSTON","source":1456074443980800128,"flagged":false},{"word":"BANJO","letters":"BANJO","source":1456074443980800128,"flagged":false}],"read":{"1456074443980800128":1767225600.0},"struck":[],"form_open":false,"done":true,"ready":true,"motions":0,"joined_late":false},{"player":1456074443980800114,"entries":[{"word":"BANGKOK","letters":"BANGKOK","source":null,"flagged":false}],"read":{},"struck":[],"form_open":false,"done":true,"ready":true,"motions":1,"joined_late":false}],"interrupted":false,"closed_at":1767225600.0,"rulings":{"BOSTON":{"spelt":true,"in_category":true,"guessed":false,"masked":false,"disqualified":false,"likely_word":null},"BANJO":{"spelt":true,"in_category":false,"guessed":false,"masked":false,"disqualified":false,"likely_word":null},"BANGKOK":{"spelt":true,"in_category":true,"guessed":false,"masked":false,"disqualified":false,"likely_word":null}},"missed":["BERLIN","BRITAIN","BAHRAIN"],"review_over":true},"used":[],"spins":[{"first":"B","other":"N","category":"place"}]}','{"round:1": 1456074443980800125, "reveal:1": 1456074443980800136, "ballot:1": 1456074443980800139}',NULL,0);
INSERT INTO "games" VALUES(1456074443980800147,1456074443980800004,1456074443980800144,'wordspin','{"id":1456074443980800147,"guild":1456074443980800004,"channel":1456074443980800144,"starter":1456074443980800145,"seed":7008898023837361980,"active_at":1767225600.0,"family_filter":true,"seats":[{"player":1456074443980800145,"name":"Ada","order":0,"piece":0,"level":null,"position":3,"previous":0,"total":3,"watching":false,"acted":false,"absences":0,"inbox":1456074443980800159,"tally":{"rounds":1,"points":3,"by_category":{"place":3},"best":[{"word":"BOSTON","points":3}]}},{"player":1456074443980800146,"name":"Ben","order":1,"piece":1,"level":null,"position":2,"previous":0,"total":2,"watching":false,"acted":false,"absences":0,"inbox":null,"tally":{"rounds":1,"points":2,"by_category":{"place":2},"best":[{"word":"BANGKOK","points":2}]}}],"departed":[],"kicked":[],"notices":[],"lead":1,"clock":{"seconds":20.0,"step":4,"deadline":1767225620.0,"warned":false,"restarts":0},"paused":false,"ballots":[{"number":1,"word":"BANJO","letters":"BANJO","motion":"challenge-disqualify","mover":1456074443980800146,"voters":[1456074443980800145,1456074443980800146],"evidence":"a musical instrument","outcome":"carried","deadline":1767225645.0,"warned":false,"marks":[{"voter":1456074443980800146,"backs_word":false,"burst":false},{"voter":1456074443980800145,"backs_word":false,"burst":false}],"earlier_marks":[]}],"ballots_called":1,"verdicts":[],"self_judged":false,"ending":null,"options":{"mode":"classic","length":30,"seconds":60,"spinner":"manual","spelling_help":false},"phase":"spinning","latest_round":{"number":1,"host":1456074443980800145,"spin":{"first":"B","other":"N","category":"place"},"spun_at":1767225600.0,"spun_for_host":false,"spun_by_command":true,"choices":["name","place","object","food","creature"],"sheets":[{"player":1456074443980800145,"entries":[{"word":"BOSTON","letters":"BOSTON","source":1456074443980800160,"flagged":false},{"word":"BANJO","letters":"BANJO","source":1456074443980800160,"flagged":false}],"read":{"1456074443980800160":1767225600.0},"struck":[],"form_open":false,"done":true,"ready":true,"motions":0,"joined_late":false},{"player":1456074443980800146,"entries":[{"word":"BANGKOK","letters":"BANGKOK","source":null,"flagged":false}],"read":{},"struck":[],"form_open":false,"done":true,"ready":true,"motions":1,"joined_late":false}],"interrupted":false,"closed_at":1767225600.0,"rulings":{"BOSTON":{"spelt":true,"in_category":true,"guessed":false,"masked":false,"disqualified":false,"likely_word":null},"BANJO":{"spelt":true,"in_category":false,"guessed":false,"masked":false,"disqualified":false,"likely_word":null},"BANGKOK":{"spelt":true,"in_category":true,"guessed":false,"masked":false,"disqualified":false,"likely_word":null}},"missed":["BERLIN","BRITAIN","BAHRAIN"],"review_over":true},"used":["BERLIN","BANGKOK","BRITAIN","BAHRAIN","BANJO","BOSTON"],"spins":[{"first":"B","other":"N","category":"place"}]}','{"round:1": 1456074443980800157, "reveal:1": 1456074443980800168, "ballot:1": 1456074443980800171, "turn:2:1": 1456074443980800176}',NULL,0);
INSERT INTO "games" VALUES(1456074443980800181,1456074443980800004,1456074443980800178,'fullcircle','{"id":1456074443980800181,"guild":1456074443980800004,"channel":1456074443980800178,"starter":1456074443980800179,"seed":7543094485747141347,"active_at":1767225600.0,"family_filter":true,"seats":[{"player":1456074443980800179,"name":"Ada","order":0,"piece":0,"level":null,"position":0,"previous":0,"total":0,"watching":false,"acted":false,"absences":0,"inbox":null,"tally":{"rounds":0,"points":0,"by_category":{},"best":[]}},{"player":1456074443980800180,"name":"Ben","order":1,"piece":1,"level":null,"position":0,"previous":0,"total":0,"watching":false,"acted":false,"absences":0,"inbox":null,"tally":{"rounds":0,"points":0,"by_category":{},"best":[]}}],"departed":[],"kicked":[],"notices":[],"lead":0,"clock":{"seconds":600.0,"step":0,"deadline":1767226200.0,"warned":false,"restarts":1},"paused":false,"ballots":[],"ballots_called":0,"verdicts":[],"self_judged":false,"ending":null,"options":{"target":20,"seconds":90},"phase":"lobby","due_first":[],"first_order":0,"tiles":{"bag":"AAAAABBBCCCDDDEEEEEFFFGGGHHHIIIIIJKLLLMMMNNNOOOOOPPPQRRRSSSSSTTTUUUVWXYZ","pool":"","ring":"","first_slot":0},"last_word":null,"turn":0,"appealed":false,"seconds_left":0.0,"passed":[],"fresh_pools":0,"news":[],"last_bulletin":null,"missed":null}','{"lobby": 1456074443980800182}',NULL,0);
INSERT INTO "games" VALUES(1456074443980800188,1456074443980800004,1456074443980800185,'fullcircle','{"id":1456074443980800188,"guild":1456074443980800004,"channel":1456074443980800185,"starter":1456074443980800186,"seed":6332750220858183074,"active_at":1767225600.0,"family_filter":true,"seats":[{"player":1456074443980800186,"name":"Ada","order":0,"piece":0,"level":null,"position":0,"previous":0,"total":0,"watching":false,"acted":false,"absences":0,"inbox":null,"tally":{"rounds":0,"points":0,"by_category":{},"best":[]}},{"player":1456074443980800187,"name":"Ben","order":1,"piece":1,"level":null,"position":0,"previous":0,"total":0,"watching":false,"acted":false,"absences":0,"inbox":null,"tally":{"rounds":0,"points":0,"by_category":{},"best":[]}}],"departed":[],"kicked":[],"notices":[],"lead":1,"clock":{"seconds":90.0,"step":1,"deadline":1767225690.0,"warned":false,"restarts":0},"paused":false,"ballots":[],"ballots_called":0,"verdicts":[],"self_judged":false,"ending":null,"options":{"target":20,"seconds":90},"phase":"turn","due_first":[],"first_order":1,"tiles":{"bag":"AAAABBCDDEEEEFFFGGHHHIIIIKLLMMNNNOOOQRRRSSTUWXYZ","pool":"ABCCDEGIJLMOOPPPSSSTTUUV","ring":"","first_slot":0},"last_word":null,"turn":1,"appealed":false,"seconds_left":0.0,"passed":[],"fresh_pools":0,"news":[{"kind":"goes first","player":1456074443980800187,"move":null,"loser":null,"lost":0,"deadline":null}],"last_bulletin":null,"missed":null}','{"lobby": 1456074443980800189, "turn:1": 1456074443980800194}',NULL,0);
INSERT INTO "games" VALUES(1456074443980800199,1456074443980800004,1456074443980800196,'fullcircle','{"id":1456074443980800199,"guild":1456074443980800004,"channel":1456074443980800196,"starter":1456074443980800197,"seed":5324357840349248254,"active_at":1767225600.0,"family_filter":true,"seats":[{"player":1456074443980800197,"name":"Ada","order":0,"piece":0,"level":null,"position":0,"previous":0,"total":0,"watching":false,"acted":false,"absences":0,"inbox":null,"tally":{"rounds":0,"points":0,"by_category":{},"best":[]}},{"player":1456074443980800198,"name":"Ben","order":1,"piece":1,"level":null,"position":0,"previous":0,"total":0,"watching":false,"acted":false,"absences":0,"inbox":null,"tally":{"rounds":0,"points":0,"by_category":{},"best":[]}}],"departed":[],"kicked":[],"notices":[],"lead":1,"clock":{"seconds":90.0,"step":1,"deadline":1767225690.0,"warned":false,"restarts":0},"paused":false,"ballots":[{"number":1,"word":"ZBAG","letters":"ZBAG","motion":"appeal-dictionary","mover":1456074443980800198,"voters":[1456074443980800197,1456074443980800198],"evidence":"it is not in my dictionary","outcome":"open","deadline":1767225645.0,"warned":false,"marks":[],"earlier_marks":[]}],"ballots_called":1,"verdicts":[],"self_judged":false,"ending":null,"options":{"target":20,"seconds":90},"phase":"appeal","due_first":[],"first_order":1,"tiles":{"bag":"AAABCCDDEEEEFFGHHIIIILLMMNNOOOOPPRRSSSSTTUUUVWXY","pool":"AABBCDEFGGHIJKLMNOPQRSTZ","ring":"","first_slot":0},"last_word":null,"turn":1,"appealed":true,"seconds_left":90.0,"passed":[],"fresh_pools":0,"news":[{"kind":"goes first","player":1456074443980800198,"move":null,"loser":null,"lost":0,"deadline":null}],"last_bulletin":null,"missed":null}','{"lobby": 1456074443980800200, "turn:1": 1456074443980800205, "ballot:1": 1456074443980800211}',NULL,0);
INSERT INTO "games" VALUES(1456089543475200013,1456074443980800005,1456074443980800008,'wordspin','{"id":1456089543475200013,"guild":1456074443980800005,"channel":1456074443980800008,"starter":1456074443980800009,"seed":2112471365706059362,"active_at":1767229200.0,"by_token":false,"family_filter":true,"overrides":["spinner","categories","language","teams","scoring"],"night":{"games":0,"scores":[],"overrides":{},"teams":{},"called":[],"left_out":[]},"seats":[{"player":1456074443980800009,"name":"Ada","order":0,"piece":0,"team":1,"level":null,"computer_number":1,"position":6,"previous":0,"total":7,"watching":false,"carried":false,"added_by":null,"latecomer":false,"kicked":false,"acted":true,"absences":0,"inbox":1456089543475200025,"tally":{"rounds":1,"points":7,"by_category":{"place":7},"best":[{"word":"BONN","points":4},{"word":"BERLIN","points":3}]}},{"player":1456074443980800010,"name":"Ben","order":1,"piece":1,"team":2,"level":null,"computer_number":1,"position":3,"previous":0,"total":3,"watching":false,"carried":false,"added_by":null,"latecomer":false,"kicked":false,"acted":true,"absences":0,"inbox":1456089543475200016,"tally":{"rounds":1,"points":3,"by_category":{"place":3},"best":[{"word":"BERLIN","points":3}]}},{"player":1456074443980800011,"name":"Cleo","order":2,"piece":2,"team":1,"level":null,"computer_number":1,"position":6,"previous":0,"total":4,"watching":false,"carried":false,"added_by":null,"latecomer":false,"kicked":false,"acted":false,"absences":0,"inbox":1456089543475200019,"tally":{"rounds":1,"points":4,"by_category":{"place":4},"best":[{"word":"BREMEN","points":4}]}}],"departed":[],"kicked":[],"expelled":[],"placed_last":[],"stop_requests":[],"notices":[],"lead":1,"clock":{"seconds":60.0,"step":4,"deadline":1767229260.0,"warned":false,"restarts":0,"made_up":false},"opened_at":1767229200.0,"paused":false,"paused_at":null,"resumed_step":null,"pause_broken":false,"ballots":[],"ballots_called":0,"verdicts":[],"self_judged":false,"rival_removed":false,"ending":null,"options":{"mode":"classic","length":40,"seconds":60,"spinner":"manual","spelling_help":false,"scoring":"original","teams":2,"language":"de","categories":"all"},"ring":["name","place","object","food","creature","job","sport","clothing","plant","body","brand","verb","adjective",{"id":1456089543475200000,"name":"Pokémon","size":3,"fair_spins":0}],"phase":"writing","latest_round":{"number":2,"host":1456074443980800010,"spin":{"first":"B","other":"N","category":{"id":1456089543475200000,"name":"Pokémon","size":3,"fair_spins":0},"language":"de","table_judges":false},"spun_at":1767229200.0,"spun_for_host":false,"spun_by_command":true,"choices":[],"sheets":[{"player":1456074443980800010,"entries":[],"read":{},"struck":[],"form_open":false,"done":false,"ready":false,"motions":0,"disputing_until":0.0,"joined_late":false},{"player":1456074443980800011,"entries":[],"read":{},"struck":[],"form_open":false,"done":false,"ready":false,"motions":0,"disputing_until":0.0,"joined_late":false},{"player":1456074443980800009,"entries":[{"word":"BLAZIKEN","letters":"BLAZIKEN","source":1456089543475200048,"flagged":false}],"read":{"1456089543475200048":1767229200.0},"struck":[],"form_open":false,"done":false,"ready":false,"motions":0,"disputing_until":0.0,"joined_late":false}],"interrupted":false,"closed_at":null,"rulings":{},"missed":[],"hurried_to":null,"hurry_limit":null,"review_over":false,"pieces_moved":false},"used":["BONN","BERLIN","BRASILIEN","BULGARIEN","BREMEN","BELGIEN"],"spins":[{"first":"B","other":"N","category":"place","language":"de","table_judges":false},{"first":"B","other":"N","category":{"id":1456089543475200000,"name":"Pokémon","size":3,"fair_spins":0},"language":"de","table_judges":false}],"history":[{"round":1,"spaces":{"-1":6,"-2":3},"originals":{"0":1,"2":1}}],"team_totals":{"1":6,"2":3}}','{"turn:2:1":1456089543475200042,"round:2":1456089543475200046}',NULL,0);
INSERT INTO "games" VALUES(1456089543475200051,1456074443980800005,1456089543475200050,'fullcircle','{"id":1456089543475200051,"guild":1456074443980800005,"channel":1456089543475200050,"starter":1456074443980800012,"seed":7163622067637715792,"active_at":1767229200.0,"by_token":false,"family_filter":true,"overrides":["language","rules"],"night":{"games":0,"scores":[],"overrides":{},"teams":{},"called":[],"left_out":[]},"seats":[{"player":1456074443980800012,"name":"Dev","order":0,"piece":0,"team":null,"level":null,"computer_number":1,"position":0,"previous":0,"total":0,"watching":false,"carried":false,"added_by":null,"latecomer":false,"kicked":false,"acted":false,"absences":0,"inbox":null,"tally":{"rounds":0,"points":0,"by_category":{},"best":[]}},{"player":2,"name":"","order":1,"piece":1,"team":null,"level":"normal","computer_number":1,"position":7,"previous":0,"total":7,"watching":false,"carried":false,"added_by":1456074443980800012,"latecomer":false,"kicked":false,"acted":false,"absences":0,"inbox":null,"tally":{"rounds":1,"points":7,"by_category":{},"best":[{"word":"CONSEJO","points":7}]}}],"departed":[],"kicked":[],"expelled":[],"placed_last":[],"stop_requests":[],"notices":[],"lead":0,"clock":{"seconds":90.0,"step":1,"deadline":1767229290.0,"warned":false,"restarts":0,"made_up":false},"opened_at":1767229200.0,"paused":false,"paused_at":null,"resumed_step":null,"pause_broken":false,"ballots":[],"ballots_called":0,"verdicts":[],"self_judged":false,"rival_removed":false,"ending":null,"options":{"target":20,"seconds":90,"rules":"even","pace":"live","language":"es"},"phase":"turn","due_first":[],"first_order":1,"tiles":{"bag":"AAAAABCDDDEEEEFGGHIILLMMNNOOOOOPQRRSSSSTV","pool":"AAAABCEEIILNPRRRTTUUUYZÑ","ring":"CONSEJO","first_slot":0},"last_word":{"word":"CONSEJO","player":2,"s_overlooked":false},"played":["CONSEJO"],"turn":2,"appealed":false,"seconds_left":0.0,"passed":[],"fresh_pools":0,"news":[{"kind":"goes first","player":2,"move":null,"loser":null,"lost":0,"deadline":null,"seat_at_risk":false,"refused":""},{"kind":"word","player":2,"move":{"word":"CONSEJO","overlap":0},"loser":null,"lost":0,"deadline":null,"seat_at_risk":false,"refused":""}],"last_bulletin":null,"missed":null,"history":[{"mover":1,"pegs":{"0":0,"1":7},"taken":0}],"reminded_turn":0}','{"lobby":1456089543475200052,"turn:1":1456089543475200057}',NULL,0);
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
INSERT INTO "house_rulings" VALUES(1456074443980800004,'en','BAG','dictionary',0,0,'');
INSERT INTO "house_rulings" VALUES(1456074443980800005,'de','BLORPTON','place',1,0,'BLORPTON');
CREATE TABLE lessons (
    game INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    letters TEXT NOT NULL,
    question TEXT NOT NULL,
    accepted INTEGER NOT NULL, -- 1 for a new house ruling, 0 for a suggestion
    PRIMARY KEY (game, letters, question)
) WITHOUT ROWID;
CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE rating_changes (
    game INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    player INTEGER NOT NULL,
    rating_before INTEGER NOT NULL,
    rating_after INTEGER NOT NULL,
    PRIMARY KEY (game, player)
) WITHOUT ROWID;
INSERT INTO "rating_changes" VALUES(1456074443980800014,1456074443980800008,1000,1069);
INSERT INTO "rating_changes" VALUES(1456074443980800014,1456074443980800009,1000,963);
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
INSERT INTO "ratings" VALUES(1456074443980800004,'wordspin',0,1456074443980800008,2.76353894931404973087e+01,8.06590141354368,1069,1,1);
INSERT INTO "ratings" VALUES(1456074443980800004,'wordspin',0,1456074443980800009,2.23646105068595026912e+01,8.06590141354368,963,1,0);
INSERT INTO "ratings" VALUES(1456074443980800004,'wordspin',20451,1456074443980800008,2.76353894931404973087e+01,8.06590141354368,1069,1,1);
INSERT INTO "ratings" VALUES(1456074443980800004,'wordspin',20451,1456074443980800009,2.23646105068595026912e+01,8.06590141354368,963,1,0);
CREATE TABLE removals (
    guild INTEGER PRIMARY KEY,
    removed_at REAL NOT NULL
);
CREATE TABLE results (
    game INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,
    ended_at REAL NOT NULL
);
INSERT INTO "results" VALUES(1456074443980800014,1456074443980800004,'wordspin',1767225600.0);
CREATE TABLE servers (
    guild INTEGER PRIMARY KEY,
    settings TEXT NOT NULL -- JSON
);
INSERT INTO "servers" VALUES(1456074443980800004,'{"wordspin":{"mode":"classic","length":30,"seconds":60,"spinner":"fair","spelling_help":false},"fullcircle_target":20,"fullcircle_seconds":90,"family_filter":true}');
CREATE TABLE spent_tries (
    day INTEGER NOT NULL,
    mark INTEGER NOT NULL, -- 16 bits, so thousands of accounts share each one
    PRIMARY KEY (day, mark)
) WITHOUT ROWID;
CREATE TABLE streaks (
    player INTEGER PRIMARY KEY,
    last_day INTEGER NOT NULL,
    days INTEGER NOT NULL,
    longest INTEGER NOT NULL
);
INSERT INTO "streaks" VALUES(1456074443980800008,20454,1,1);
INSERT INTO "streaks" VALUES(1456074443980800014,20454,1,1);
CREATE TABLE suggestions (
    guild INTEGER NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    letters TEXT NOT NULL,
    question TEXT NOT NULL,
    PRIMARY KEY (guild, language, letters, question)
) WITHOUT ROWID;
CREATE TABLE totals (
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,
    player INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    tally TEXT NOT NULL, -- JSON: rounds, points, points by category and best words
    PRIMARY KEY (guild, kind, player)
) WITHOUT ROWID;
INSERT INTO "totals" VALUES(1456074443980800004,'wordspin',1456074443980800008,1,1,'{"rounds":1,"points":8,"by_category":{"place":8},"best":[{"word":"BAZAAR","points":3},{"word":"BUNKER","points":3},{"word":"BATHROOM","points":2}]}');
INSERT INTO "totals" VALUES(1456074443980800004,'wordspin',1456074443980800009,1,0,'{"rounds":1,"points":0,"by_category":{},"best":[]}');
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
CREATE INDEX games_by_channel ON games (channel);
CREATE INDEX open_games ON games (id) WHERE NOT closed;
CREATE INDEX games_by_guild ON games (guild);
CREATE INDEX finished_games ON games (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX results_by_guild ON results (guild);
CREATE INDEX results_by_age ON results (ended_at);
CREATE INDEX rating_changes_by_player ON rating_changes (player);
CREATE INDEX totals_by_player ON totals (player);
CREATE INDEX ratings_in_order ON ratings (guild, kind, week, score DESC, player, games, wins);
CREATE INDEX ratings_by_player ON ratings (player);
CREATE INDEX weekly_ratings ON ratings (week) WHERE week > 0;
CREATE INDEX verdicts_by_age ON verdicts (decided_at);
CREATE INDEX daily_tries_by_player ON daily_tries (player, day);
CREATE INDEX daily_tries_by_guild ON daily_tries (guild);
CREATE INDEX open_daily_tries ON daily_tries (day) WHERE NOT closed;
CREATE INDEX daily_scores_by_player ON daily_scores (player);
CREATE INDEX daily_scores_by_age ON daily_scores (day);
COMMIT;
