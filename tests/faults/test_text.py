"""Players' text stays text, and the fullest table fits Discord's limits."""

import re
from dataclasses import replace

import pytest

from bot.games.game import EndReason
from bot.games.seats import Seat
from bot.games.wordspin.state import Phase, Wordspin
from cogs.delivery.cards import Moment
from cogs.kit.text import escaped
from cogs.table.endings import ending_card
from cogs.wordspin.presenter import WordspinPresenter
from tests.fullcircle import play as fullcircle
from tests.language.limits import check_all_that_was_sent, over_limits
from tests.server import Person, controls_of, text_of
from tests.wordspin.play import sit_down, spin, start_minute

LONGEST_NAMES = {"markdown": "*_~|" * 8, "emoji": "😀" * 32}


def named(server, names):
    users = [server.env.create_user(f"p{n}", global_name=name) for n, name in enumerate(names)]
    return [Person(server, server.guild.add_member(user)) for user in users]


def longest_word(person, box):
    """Forty letters, with as much punctuation as is shown."""
    return f"B{'ABCDEFGHIJKLMNOP'[person]}{'ABCD'[box]}{'-Q' * 8}{'Q' * 28}N"


@pytest.mark.parametrize("name", LONGEST_NAMES)
async def test_the_fullest_wordspin_table_fits(server, name):
    people = named(server, [LONGEST_NAMES[name]] * 16)
    await sit_down(*people, length=100)
    await spin(people[0])
    for number, person in enumerate(people):
        words = [longest_word(number, box) for box in range(4)]
        await person.use("wordspin write", words=", ".join(words))
    await people[0].dm(", ".join([*words, *(f"A{each}" for each in words), "x" * 900]))
    await people[0].press("write")
    for person in people:
        await person.use("wordspin done")

    shown = server.card("reveal")
    for menu in controls_of(shown)[:-1]:
        offer = await people[0].pick(menu.options[0].value, shown)
        await people[0].member.click(offer.message, custom_id=controls_of(offer)[0].custom_id)
        await people[0].member.autocomplete(server.channel, "wordspin appeal", "word", "")
    for person in people[:12]:
        await person.press("ready")
    await people[0].use("wordspin status")
    await server.wait(61)
    for person in people[-6:]:
        await person.use("wordspin leave")
    await people[0].use("wordspin stop")
    assert server.card("turn:2").attachments[0].description
    assert len(server.cards("turn:2")) == len(server.cards("ending")) == 1
    assert server.text("ending").ending is EndReason.STOPPED
    check_all_that_was_sent(server)


async def test_letters_that_count_double_overflow_no_control(server):
    await start_minute(server.ada)
    await server.ada.dm(", ".join(f"B{first}ON{'𠀀' * 36}" for first in "ABCD"))
    await server.ada.use("wordspin done")
    shown = server.card("reveal")
    await server.ada.pick(controls_of(shown)[0].options[0].value, shown)
    check_all_that_was_sent(server)


async def test_the_fullest_full_circle_table_fits(server):
    people = await fullcircle.begin(*named(server, [*LONGEST_NAMES.values()] * 2))
    await people[0].use("fullcircle play", word="-".join("Q" * 40))
    ballot = await fullcircle.appeal(people[0], "ABCDEFGHIJKLMNOPQRSTUVWX")
    for person in people[:3]:
        await person.react(ballot, "✅")
    await people[0].use("fullcircle status")
    assert server.newest_key == "ending"
    assert server.newest.startswith("🏆")
    check_all_that_was_sent(server)


def test_the_longest_ending_fits():
    """Sixteen share a rated win, and as many again have left."""
    seats = [
        Seat(
            player=10**18 + n,
            name=LONGEST_NAMES["emoji"],
            order=n,
            piece=n % 16,
            position=100,
            total=1000,
        )
        for n in range(40)
    ]
    game = Wordspin(id=1, guild=2, channel=3, starter=4, seed=5, active_at=0, phase=Phase.REVIEW)
    game = replace(game, seats=tuple(seats[:16]), departed=tuple(seats[16:]))
    game = game.ended(EndReason.WON, 0, tuple(seat.player for seat in game.seats))
    card = ending_card(game, WordspinPresenter(), tuple)
    assert over_limits({"embeds": [card.render(Moment(0, 9)).embeds[0].to_dict()]}) == []


async def test_names_and_words_ping_nobody_and_stay_text(server, tour):
    names = ["@everyone [a](http://b.c) [d](e)", f"\u202e<@{server.mo.id}>||"]
    tour.ada, tour.ben = named(server, names)
    async for phase in tour:
        if phase.name == "minute":
            await tour.ben.dm(f"@here {server.mo.mention} [xa](https://b.c) <t:1:R> \u202eq1")
    shown = [*server.channel.history(), *tour.ben.replies]
    for text in map(text_of, shown):
        assert not re.search(rf"@everyone|@here|<@{server.mo.id}|://|[^\\]\]\(|\|\||\u202e", text)
    assert any("@\u200beveryone" in text_of(message) for message in shown)
    for request in server.env.http_requests:
        body = request.json.get("data", request.json) if isinstance(request.json, dict) else {}
        if "embeds" in body:
            allowed = body["allowed_mentions"]
            assert not allowed["parse"]
            assert {*map(int, allowed.get("users", []))} < {tour.ada.id, tour.ben.id}


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("**Ada**", r"\*\*Ada\*\*"),
        ("[a](b) [c](d)", r"\[a\](b) \[c\](d)"),
        ("https://a.b", r"https\:\/\/a.b"),
        ("<t:1:R>", r"\<t\:1\:R\>"),
        ("# Ada\n> Ben", r"\# Ada \> Ben"),
        ("-# Ada", r"\-\# Ada"),
        ("Ada\\", "Ada\\\\"),
        ("\u202eAda\u2066", "Ada"),
        ("A" + "\u0301" * 30, "A" + "\u0301" * 3),
        ("שרה", "שרה\u200e"),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
def test_escaping(typed, shown):
    assert escaped(typed) == shown
