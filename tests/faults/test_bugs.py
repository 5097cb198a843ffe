"""A saved game is corrupt, or a bug raises inside one game."""

import json

import pytest

from bot.games.game import EndReason
from bot.games.refusals import TableReason
from bot.games.wordspin.state import Wordspin
from bot.store import games as saved_games
from bot.tables import table
from cogs.wordspin import player_sheet
from tests.faults.mishaps import another_program, seat_is_free, was_interrupted
from tests.faults.tours import EVERY_PHASE, TOURS
from tests.server import text_of
from tests.wordspin.play import points_in, reveal, start_minute


@pytest.fixture(autouse=True)
def errors_are_expected(server):
    server.expects_errors = True


@pytest.fixture
async def bystander(server):
    """Cleo is in her minute at another table. Call this to check that her game goes on."""
    here, there = server.channel, server.guild.create_text_channel("quiet")
    await server.env.settle()
    server.channel = there
    await start_minute(server.cleo, seconds=180)
    server.channel = here

    async def plays_on():
        server.channel = there
        assert points_in(await reveal({server.cleo: "boston"})) == {"BOSTON": 3}

    return plays_on


def break_in_this_channel(server, monkeypatch, owner, name):
    works, channel = getattr(owner, name), server.channel.id

    def broken(game, *rest):
        if game.channel == channel:
            raise ZeroDivisionError
        return works(game, *rest)

    monkeypatch.setattr(owner, name, broken)


async def check_it_ended_alone(server, caplog, bystander):
    assert [text_of(each).ending for each in server.messages].count(EndReason.FAULT) == 1
    assert server.newest_key == "apology"
    assert (await server.ada.use("wordspin status")).refused is TableReason.FAULT
    assert any(r.levelname == "ERROR" and "Game 1" in r.getMessage() for r in caplog.records)
    assert await seat_is_free(server, server.ada)
    assert not (await server.dev.use("fullcircle start")).private
    await bystander()


@pytest.mark.parametrize(("game", "name"), EVERY_PHASE)
async def test_a_bug_in_the_cards(server, monkeypatch, caplog, bystander, game, name):
    tour = TOURS[game](server)
    await tour.reach(name)
    break_in_this_channel(
        server, monkeypatch, server.bot.services.messengers.presenters[game], "cards"
    )
    await tour.ada.use(f"{game} pause")
    await check_it_ended_alone(server, caplog, bystander)


@pytest.mark.parametrize("met_by", ["a player", "the timer"])
async def test_a_bug_in_the_rules(server, monkeypatch, caplog, bystander, tour, met_by):
    phase = await tour.reach("ballot")
    break_in_this_channel(server, monkeypatch, table, "step")
    if met_by == "a player":
        assert (await tour.ben.use(f"{tour.game} leave")).refused is TableReason.FAULT
    else:
        await server.wait(phase.seconds)
    await check_it_ended_alone(server, caplog, bystander)


async def test_a_bug_in_working_out_the_next_deadline(server, monkeypatch, caplog, bystander):
    await start_minute(server.ada)
    due = Wordspin.due.fget
    monkeypatch.setattr(Wordspin, "due", property(lambda game: due(game) / (not game.paused)))
    assert (await server.ada.use("wordspin pause")).refused is TableReason.FAULT
    await check_it_ended_alone(server, caplog, bystander)


async def test_a_bug_in_recording_the_result(server, monkeypatch, caplog, bystander):
    await start_minute(server.ada, length=5)
    await reveal({server.ada: "boston berlin"})
    monkeypatch.setattr(saved_games, "record", None)
    await server.wait(26)
    await check_it_ended_alone(server, caplog, bystander)


async def test_a_bug_in_status_gets_an_apology_and_the_game_goes_on(server, monkeypatch, tour):
    async for _ in tour:
        with monkeypatch.context() as bug:
            bug.setattr(server.bot.services.messengers.presenters[tour.game], "status_for", None)
            answer = await tour.status()
        assert (answer.private, answer.refused, answer.facts("game")) == (True, None, [tour.game])


@pytest.mark.wording
async def test_the_answer_to_a_command_that_met_a_bug_says_sorry(server, monkeypatch):
    await start_minute(server.ada)
    monkeypatch.setattr(server.bot.services.messengers.presenters["wordspin"], "status_for", None)
    assert "Sorry, I hit a bug" in await server.ada.use("wordspin status")


async def test_a_bug_in_reading_a_dm_gets_an_apology_and_logs_no_text(server, monkeypatch, caplog):
    await start_minute(server.ada)
    with monkeypatch.context() as bug:
        bug.setattr(player_sheet, "read_for_sheet", None)
        assert "/wordspin write" in await server.ada.dm("bergen")
    assert "TypeError" in caplog.text
    assert "bergen" not in caplog.text.lower()
    assert points_in(await reveal({server.ada: "boston"})) == {"BOSTON": 3}


@pytest.mark.wording
async def test_the_answer_to_a_dm_that_met_a_bug_says_sorry(server, monkeypatch):
    await start_minute(server.ada)
    monkeypatch.setattr(player_sheet, "read_for_sheet", None)
    assert "Sorry, I hit a bug" in await server.ada.dm("bergen")


async def test_a_bug_in_catching_up_still_spares_the_players(server, monkeypatch):
    await start_minute(server.ada)
    await server.ada.dm("boston")
    monkeypatch.setattr(player_sheet, "read_for_sheet", None)
    async with server.bot_down():
        await server.ada.dm("berlin")
        await server.wait(100)
    assert was_interrupted(server)


def changed(**fields):
    return lambda state: json.dumps({**json.loads(state), **fields})


@pytest.mark.parametrize(
    ("game", "name", "damage"),
    [
        pytest.param("wordspin", "minute", lambda state: state[:100], id="cut short"),
        pytest.param("wordspin", "minute", lambda state: b"\xff" + state.encode(), id="not UTF-8"),
        pytest.param("wordspin", "minute", changed(id=5), id="another game's"),
        pytest.param("wordspin", "minute", changed(latest_round=None), id="minute with no round"),
        pytest.param("wordspin", "review", changed(latest_round=None), id="review with no round"),
        pytest.param(
            "wordspin",
            "ballot",
            lambda state: state.replace('"rulings":{"BOSTON"', '"rulings":{"OTHER"'),
            id="word with no ruling",
        ),
        pytest.param("fullcircle", "turn", changed(phase="dancing"), id="unknown phase"),
        pytest.param("fullcircle", "ballot", changed(ballots=[]), id="appeal with no ballot"),
    ],
)
async def test_a_corrupt_saved_game(server, caplog, bystander, game, name, damage):
    await TOURS[game](server).reach(name)
    async with server.bot_down():
        with another_program(server) as other:
            here = server.channel.id
            [(state,)] = other.execute("SELECT state FROM games WHERE channel = ?", (here,))
            update = "UPDATE games SET state = CAST(? AS TEXT) WHERE channel = ?"
            other.execute(update, (damage(state), here))
    await server.wait(1)
    await check_it_ended_alone(server, caplog, bystander)
