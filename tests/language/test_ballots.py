"""A ballot saves facts, and words them when it is shown."""

import json

import pytest

from bot.store.games import dump_game, load_game
from tests.fullcircle.play import appeal, begin
from tests.wordspin.play import reveal, start_minute


async def wordspin_ballot(server):
    await server.mo.use("wordspin house-ruling", word="boston", ruling="food")
    await start_minute(server.ada, server.ben)
    await reveal({server.ada: "boston", server.ben: ""})
    await server.ben.use("wordspin challenge", word="boston")


async def fullcircle_ballot(server):
    first, _ = await begin(server.ada, server.ben)
    await appeal(first, "BOSTON")


@pytest.mark.wording
@pytest.mark.parametrize(
    ("call", "grounds"),
    [
        (wordspin_ballot, "BOSTON is a food or drink (house ruling)"),
        (fullcircle_ballot, "it is a proper noun"),
    ],
)
async def test_its_evidence_is_shown_but_not_saved(server, referee, call, grounds):
    await call(server)
    for evidence in (grounds, referee.describe("BOSTON")):
        assert evidence in server.text("ballot")
        assert evidence not in dump_game(server.game)


@pytest.mark.parametrize("call", [wordspin_ballot, fullcircle_ballot])
async def test_one_saved_by_the_release_still_shows_its_own(server, call):
    def as_released(game):
        state = json.loads(dump_game(game))
        [ballot] = state["ballots"]
        del ballot["grounds"]
        ballot["evidence"] = "a town of old"
        return load_game(game.kind, json.dumps(state))

    await call(server)
    await server.bot.services.tables.in_channel(server.channel.id).rewrite(as_released)
    for person in (server.ada, server.ben):
        await person.react(server.card("ballot"), "❌")
    assert "BOSTON: a town of old" in server.text("ballot")
