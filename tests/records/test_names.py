import pytest

from cogs.kit.names import shown_name
from tests.server import Person


class User:
    name = "someone"

    def __init__(self, display_name):
        self.display_name = display_name


@pytest.mark.parametrize(
    "name", ["FuckFace99", "xX_fuck_Xx", "sh1t head", "BigAssHole", "ⓕⓤⓒⓚ", "f.u.c.k", "bitch 李明"]
)
def test_an_obscene_name_is_masked_while_the_filter_is_on(name):
    shown = shown_name(User(name), family_filter=True)
    assert set(shown[1:]) == {"•"}
    assert shown_name(User(name), family_filter=False) == name


@pytest.mark.parametrize(
    "name",
    ["Scunthorpe", "Dick Van Dyke", "McCoon", "Matsushita", "TheAssassin", "😀", "李明", "55"],
)
def test_a_clean_name_is_left_alone(name):
    assert shown_name(User(name), family_filter=True) == name


@pytest.mark.parametrize(
    "name",
    ["\u3164", "\u115f\u1160", "\uffa0", "\u2800 \u2800", "\u200b", "\u200d\ufe0f", "\u034f"],
)
def test_an_invisible_name_gives_way_to_the_username(name):
    assert shown_name(User(name), family_filter=False) == "someone"


async def test_seats_and_stats_take_the_name_that_may_be_shown(server):
    rude, blank = (
        Person(server, server.guild.add_member(server.env.create_user(user, global_name=name)))
        for user, name in (("rude", "FuckFace"), ("blank", "\u3164"))
    )
    for starter, joiner in ((rude, blank), (blank, rude)):
        await starter.use("wordspin start")
        await joiner.use("wordspin join")
        assert {seat.name for seat in server.game.seats} == {"F•••••••", "blank"}
        await starter.use("wordspin stop")
    assert "F•••••••" in await server.ada.use("wordspin stats", player=rude)
    assert "blank" in await server.ada.use("fullcircle stats", player=blank)
