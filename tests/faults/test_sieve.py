"""Which expired interactions go unread, and that none of them costs its player anything."""

from types import SimpleNamespace

import pytest
from discord.utils import DISCORD_EPOCH

from cogs.delivery.sieve import Sieve
from cogs.kit.stamps import stamp_of
from cogs.table.unanswered import put_off
from tests.server import control_on
from tests.wordspin.play import start_minute

NOW = 1_800_000_000


def press(age, control="done", person="1"):
    made = ((NOW - age) * 1000 - DISCORD_EPOCH) << 22
    return {"id": str(made), "member": {"user": {"id": person}}, "data": {"custom_id": control}}


def sieve(*, behind):
    return Sieve(
        SimpleNamespace(behind=behind),
        is_in_time=lambda interaction: NOW - stamp_of(interaction) < 3,
        put_off=lambda event: event["data"]["custom_id"] == "done",
    )


@pytest.mark.parametrize(
    ("presses", "wanted"),
    [
        ([press(20), press(17), press(14), press(11), press(1)], [True, False, False, True, True]),
        ([press(20), press(19, person="2")], [True, True]),
        ([press(20), press(19, "write"), press(18)], [True, True, True]),
        ([press(1), press(1)], [True, True]),
    ],
    ids=["repeats", "another person", "a change of mind", "in time"],
)
def test_which_interactions_are_read(presses, wanted):
    assert list(map(sieve(behind=False).wants, presses)) == wanted


def test_a_bot_that_is_behind_reads_a_late_press_only_if_it_cannot_be_put_off():
    presses = [press(20), press(20, "form"), press(17, "form"), press(1)]
    assert list(map(sieve(behind=True).wants, presses)) == [False, True, False, True]


async def test_a_press_that_was_put_off_saves_its_player_from_moving_back(server):
    await start_minute(server.ada, server.ben)
    await server.wait(30)
    write = control_on(server.card("round"), "write").custom_id
    event = {
        "id": ((round(server.bot.services.clock.now() * 1000) - DISCORD_EPOCH) << 22),
        "channel_id": server.channel.id,
        "user": {"id": server.ben.id},
    }
    for needs_its_handler in ("form", "daily-write"):
        data = {"custom_id": write.replace("write", needs_its_handler)}
        assert not put_off(server.bot.services, {**event, "data": data})
    assert put_off(server.bot.services, {**event, "data": {"custom_id": write}})
    await server.wait(32)
    assert server.game.round.interrupted
    assert server.game.seat_of(server.ben.id).absences == 0
