"""Of the interactions that have expired, only a person's plain repeats go unread."""

import pytest
from discord.utils import DISCORD_EPOCH

from bot.tables import DiscordClock
from cogs.delivery.sieve import Sieve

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
    assert list(map(Sieve(DiscordClock(NOW)).wants_interaction, presses)) == wanted
