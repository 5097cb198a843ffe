"""The menus from which a word is picked for a ballot."""

from collections.abc import Iterable, Sequence

import discord

from bot.catalogue import say
from bot.games.wordspin import judging, review
from bot.games.wordspin.state import Wordspin
from cogs.kit.content import Control, Row, control_id, menu
from cogs.kit.text import clipped, fitted
from cogs.wordspin.reasons import ruling_on
from cogs.wordspin.wording import round_control

MENU_OPTIONS = 25
_LONGEST_GUIDE_WORD = 24


def disputable_words(game: Wordspin) -> list[tuple[str, str]]:
    """Each word's letters and spelling, the doubtful ones first."""

    def certainty(letters: str) -> tuple[bool, ...]:
        judgement = judging.judgement_of(game, letters)
        return judgement.spelt, not judgement.guessed, judgement.in_category

    words = review.revealed_words(game)
    open_to_dispute = [letters for letters in words if not game.round.rulings[letters].masked]
    return [(letters, fitted(words[letters])) for letters in sorted(open_to_dispute, key=certainty)]


def word_menus(game: Wordspin, among: Iterable[str] | None = None) -> list[Row]:
    """Of every word that may be disputed, or of those `among` these letters, in their order."""
    words = dict(disputable_words(game))
    options = [
        discord.SelectOption(
            label=words[letters], value=letters, description=clipped(ruling_on(game, letters), 100)
        )
        for letters in dict.fromkeys(words if among is None else among)
        if letters in words
    ]
    rows: list[Row] = []
    for start in range(0, len(options), MENU_OPTIONS):
        placeholder = say("More words…") if start else say("Challenge or appeal a word…")
        page = options[start : start + MENU_OPTIONS]
        rows.append([menu(placeholder, round_control(game, "dispute", start), page)])
    return rows


def index_of(game: Wordspin) -> list[Sequence[str]]:
    """The words' letters from A to Z, in pages that each fill one menu."""
    words = sorted(letters for letters, _ in disputable_words(game))
    return [words[start : start + MENU_OPTIONS] for start in range(0, len(words), MENU_OPTIONS)]


def index_menu(game: Wordspin) -> list[Control]:
    """Leads to any word of a crowd's. Each page is known by its first word, as more may come."""

    def option(page: Sequence[str]) -> discord.SelectOption:
        ends = dict.fromkeys(clipped(each, _LONGEST_GUIDE_WORD) for each in (page[0], page[-1]))
        return discord.SelectOption(label=" … ".join(ends), value=page[0])

    options = [option(page) for page in index_of(game)]
    custom_id = reveal_control(game, "find")
    return [menu(say("Find any word, A to Z…"), custom_id, options)] if options else []


def reveal_control(game: Wordspin, verb: str, *details: object) -> str:
    """Unlike a `round_control`, it lasts until the next spin."""
    return control_id(game.kind, verb, game.id, game.round.number, *details)
