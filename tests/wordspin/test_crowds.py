"""Tables of more than 16."""

from dataclasses import replace
from string import ascii_uppercase

import pytest

from bot.catalogue import speaking
from bot.games.actions import Join, TimeUp
from bot.games.ballots import Motion
from bot.games.forgetting import forget
from bot.games.game import EndReason, StopRequest
from bot.games.refusals import Refusal, TableReason
from bot.games.wordspin.actions import Dispute, Done
from bot.games.wordspin.rules import step
from bot.games.wordspin.state import Scoring
from bot.store.games import dump_game, load_game
from bot.words import Category, load_referee
from cogs.delivery.cards import Moment
from cogs.table.announcements import announcement_cards
from cogs.table.endings import ending_card
from cogs.wordspin.presenter import WordspinPresenter
from cogs.wordspin.reveal_card import reveal_card
from cogs.wordspin.reveal_pages import own_result, sheets_page, words_page
from cogs.wordspin.word_menus import index_of
from tests.language.limits import over_limits, units
from tests.language.pseudo import pseudo_language
from tests.server import control_on, verbs_of
from tests.wordspin.play import points_in, start_minute
from tests.wordspin.table import Table

PRESENTER, MOMENT = WordspinPresenter(), Moment(1000, bot_id=1)


def places(count):
    answers = load_referee().answers("B", "N", Category.PLACE)
    return [each.word for each in answers if each.word == each.letters][:count]


def longest_sheets(people):
    """Misspelt words of 40 letters, and a real one so that someone scores."""
    words = (f"B{a}{b}{'W' * 36}N" for a in ascii_uppercase for b in ascii_uppercase)
    return [[next(words), next(words), "boston" if n % 2 else next(words)] for n in range(people)]


def payload_of(content):
    parts = content.arguments()
    embeds = [embed.to_dict() for embed in parts["embeds"]]
    return {"content": content.text, "embeds": embeds, "components": parts["view"].to_components()}


def text_in(content):
    return "\n".join(embed.description for embed in content.embeds)


def check_fits(game, *contents):
    with speaking(pseudo_language()):
        cards = [*announcement_cards(game), *PRESENTER.cards(game)]
        cards += [ending_card(game, PRESENTER, tuple)] if game.ending else []
        shown = [*(card.render(MOMENT) for card in cards), *(each(game) for each in contents)]
        last = game.seats[-1].player
        status = PRESENTER.status_for(game, MOMENT.now, last)
    assert over_limits([payload_of(each) for each in shown]) == []
    assert units(status) <= 1800, "There must be room for a warning about permissions"
    assert f"<@{last}>" in status


@pytest.mark.parametrize(("people", "teams"), [(4, 0), (16, 4), (17, 0), (50, 2), (100, 0)])
def test_everything_fits_with_the_longest_names_and_words(people, teams):
    table = Table(people, lambda seat: "🦊" * 32, teams=teams, scoring=Scoring.ORIGINAL)
    host = table.players[0]
    check_fits(table.game)
    table.write(*longest_sheets(people))
    for player in table.players[1:]:
        table.do(Done, player)
    check_fits(table.game)
    table.wait(61)
    table.do(Dispute, host, "boston", Motion.DISQUALIFY)
    check_fits(
        replace(table.game, stop_requests=(StopRequest(host, frozenset()),)),
        lambda game: own_result(game, host),
        lambda game: sheets_page(game, 1),
        lambda game: words_page(game, "B"),
    )
    table.wait(61)
    check_fits(table.game.ended(EndReason.WON, table.now, tuple(table.players)))
    for _ in ("everyone else is warned", "and loses their seat"):
        table.reveal()
        table.game = table.game.with_seat(host, acted=True)
        # The board is not posted, so that the notices before it are still to be told.
        table.now += 61
        table.game = step(table.game, TimeUp(table.now), load_referee())
        check_fits(table.game)
    assert len(table.game.notices) >= people - 3


def test_a_hundred_is_the_most():
    with pytest.raises(Refusal) as refusal:
        Table(100).do(Join, 7, "Late")
    assert (refusal.value.reason, refusal.value.details) == (TableReason.TABLE_FULL, {"seats": 100})


def test_sixteen_see_every_word_with_a_line_each():
    table, words = Table(16), places(48)
    table.reveal(*(words[seat::16] for seat in range(16)))
    shown = text_in(reveal_card(table.game).render(MOMENT))
    assert set(points_in(shown)) == set(words)
    assert len(shown.splitlines()) <= 25


def test_a_crowds_reveal_is_short_and_its_pages_miss_nothing():
    table, sheets = Table(100), longest_sheets(100)
    table.reveal(*sheets)
    game, written = table.game, {word.upper() for sheet in sheets for word in sheet}
    assert len(text_in(reveal_card(game).render(MOMENT)).splitlines()) <= 30
    by_sheet = [sheets_page(game, page) for page in range(1, 14)]
    by_letter = [words_page(game, page[0]) for page in index_of(game)]
    for pages in (by_sheet, by_letter):
        assert {option.value for page in pages for option in page.rows[0][0].options} == written


def test_a_crowd_in_teams_is_saved_and_forgets_a_player():
    table = Table(20, teams=2, scoring=Scoring.ORIGINAL)
    table.reveal(*([word] for word in places(20)))
    table.wait(61)
    game = forget(table.game, table.players[3])
    assert load_game(game.kind, dump_game(game)) == game
    assert str(table.players[3]) not in dump_game(game)
    assert "Player3" not in text_in(sheets_page(game, 1)) + dump_game(game)


async def test_any_word_can_be_found_and_challenged_without_a_command(server):
    ada = server.ada
    guests = [server.add_person(f"Guest{number}") for number in range(16)]
    await start_minute(ada, *guests, length=5)
    await ada.dm("boston, berlin, banjo")
    await server.wait(61)
    reveal = server.card("reveal")
    own = await ada.press("result", reveal)
    assert own.private
    assert own.facts("space") == ["5"]
    assert points_in(own) == {"BOSTON": 3, "BERLIN": 3, "BANJO": 1}
    assert (await server.ben.press("result", reveal)).refused is TableReason.NOT_SEATED

    [letters] = [option.value for option in control_on(reveal, "find").options]
    page = await guests[0].pick(letters, reveal, "find")
    motions = await guests[0].pick("BANJO", page, "dispute")
    await guests[0].press("motion:3", motions)
    assert "BANJO" in server.text("ballot")

    await server.wait(61)
    assert server.newest_key == "ending"
    await server.restart()
    last_look = await ada.press("sheets", server.card("reveal"))
    assert "BANJO" in last_look
    assert verbs_of(last_look) == ["sheets", "sheets"]
