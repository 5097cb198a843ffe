"""Which expired interactions go unread, and that none of them costs its player anything."""

import pytest
from discord.utils import DISCORD_EPOCH

from bot.tables import DiscordClock
from cogs.delivery.sieve import Sieve
from cogs.table.unheard import put_off
from tests.server import control_on
from tests.wordspin.play import start_minute

NOW = 1_800_000_000


def press(age, control="done", person="1"):
    made = ((NOW - age) * 1000 - DISCORD_EPOCH) << 22
    return {"id": str(made), "member": {"user": {"id": person}}, "data": {"custom_id": control}}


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
    assert (
        list(map(Sieve(DiscordClock(NOW), lambda event: True).wants_interaction, presses)) == wanted
    )


async def test_in_a_flood_only_what_cannot_be_put_off_is_read_and_few_at_a_time():
    sieve = Sieve(DiscordClock(NOW), lambda event: event["data"]["custom_id"] == "done")
    late = [sieve.wants_interaction(press(20, person=str(n))) for n in range(150)]
    assert late == [True] * 100 + [False] * 50
    assert sieve.wants_interaction(press(20, "form", "200"))
    assert sum(sieve.wants_interaction(press(0, person=str(n))) for n in range(150)) == 20


async def test_a_press_that_was_put_off_saves_its_player_from_moving_back(server):
    await start_minute(server.ada, server.ben)
    await server.wait(30)
    write = control_on(server.card("round"), "write").custom_id
    event = {
        "id": ((round(server.bot.services.clock.now() * 1000) - DISCORD_EPOCH) << 22),
        "channel_id": server.channel.id,
        "user": {"id": server.ben.id},
    }
    form = {**event, "data": {"custom_id": write.replace("write", "form")}}
    assert not put_off(server.bot.services, form)
    assert put_off(server.bot.services, {**event, "data": {"custom_id": write}})
    await server.wait(32)
    assert server.game.round.interrupted
    assert server.game.seat_of(server.ben.id).absences == 0
