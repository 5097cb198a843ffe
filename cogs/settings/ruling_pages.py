"""The pages that list a server's house rulings and suggestions, and the form that adds one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import discord
from discord import ButtonStyle, ui

from bot.catalogue import number, say
from bot.store.rulings import ListedRuling, question_of, ruling_on
from bot.words import LANGUAGES, HouseRuling, MoreCategory
from cogs.kit.answers import picked
from cogs.kit.content import GREEN, Content, Control, Row, button, control_id, form, menu
from cogs.kit.paging import page_buttons, page_footnote, page_of
from cogs.kit.text import lines, paragraphs
from cogs.table.cog import MAIN_COMMAND
from cogs.table.lessons import RULING_SENTENCES, ruling_sentence

PAGE_SIZE = 15

_action = partial(control_id, MAIN_COMMAND)


@dataclass(frozen=True, slots=True)
class Rulebook:
    """A server's rulings in one language, which need not be the one that the page is in."""

    guild: int
    language: str
    family_filter: bool

    def letters_of(self, word: str) -> str:
        return LANGUAGES[self.language].letters_of(word)

    def sentence(self, ruling: HouseRuling, word: str = "") -> str:
        return ruling_sentence(ruling, word, self.language, family_filter=self.family_filter)

    def control(self, verb: str, *details: object) -> str:
        return _action(verb, *details, self.language)


def verdict_of(question: str, *, accepted: bool) -> str:
    """What a ruling says of its word, as the value of a choice: "place" or "not-place"."""
    return str(question) if accepted else f"not-{question}"


VERDICTS = {
    verdict_of(question, accepted=accepted): sentence
    for (question, accepted), sentence in RULING_SENTENCES.items()
}


def ruling_from(letters: str, verdict: str) -> HouseRuling:
    question = verdict.removeprefix("not-")
    return ruling_on(letters, question, accepted=question == verdict)


def ruling_picked(interaction: discord.Interaction) -> HouseRuling:
    """From one of these pages' menus."""
    verdict, _, letters = picked(interaction)[0].partition(":")
    return ruling_from(letters, verdict)


def rulings_page(
    book: Rulebook, rulings: Sequence[ListedRuling], page: int, suggestions: int, news: str
) -> Content:
    shown, page, last = page_of(rulings, page, PAGE_SIZE)
    listing, options = [], []
    for each in shown:
        said = book.sentence(each.ruling, each.word)
        options.append(_option(each.ruling, said))
        # Translators: marks a ruling that came from players' votes, not from a manager.
        listing.append(say("{ruling} (learnt)", ruling=said) if each.learnt else said)
    description = paragraphs(
        news,
        lines(*(f"- {each}" for each in listing)) or say("There are none yet."),
        suggestions_line(suggestions),
    )
    note = say(
        "I also learn to accept a word when the same appeal carries in two finished games of "
        "three or more people."
    )
    embed = discord.Embed(title=say("📖 House rulings"), description=description, colour=GREEN)
    embed.set_footer(text=page_footnote(page, last, note))

    buttons = [button(say("Add a ruling"), book.control("new-ruling"), ButtonStyle.primary)]
    if suggestions:
        buttons.append(button(say("Suggestions"), book.control("suggestions"), ButtonStyle.primary))
    rows: list[Row] = [
        [menu(say("Remove a ruling…"), book.control("remove-ruling", page), options)]
        if options
        else [],
        page_buttons(page, last, partial(book.control, "rulings")),
        [_language_menu(book)],
        [*buttons, _back_button()],
    ]
    return Content(embeds=[embed], rows=rows)


def suggestions_page(book: Rulebook, waiting: Sequence[HouseRuling], news: str) -> Content:
    options = [_option(each, book.sentence(each)) for each in waiting[:PAGE_SIZE]]
    more = len(waiting) - len(options)
    description = paragraphs(
        news,
        lines(*(f"- {each.label}" for each in options)) or say("None is waiting."),
        say("Waiting behind these: **{total}**", total=number(more)) if more else None,
    )
    embed = discord.Embed(title=say("📝 Suggested rulings"), description=description, colour=GREEN)
    embed.set_footer(
        text=say("Each carried a vote in two finished games. None applies until you accept it.")
    )
    menus: list[Row] = [
        [menu(say("Accept a suggestion…"), book.control("accept-suggestion"), options)],
        [menu(say("Dismiss a suggestion…"), book.control("dismiss-suggestion"), options)],
    ]
    back = [button(say("House rulings"), book.control("rulings", 1)), _back_button()]
    return Content(embeds=[embed], rows=[*menus, back] if options else [back])


def suggestions_line(waiting: int) -> str | None:
    if not waiting:
        return None
    return say("📝 Suggestions waiting for you: **{total}**", total=number(waiting))


def ruling_form(custom_id: str) -> ui.Modal:
    def verdicts(name: str, *, further: bool) -> ui.Select[ui.Modal]:
        """One menu cannot hold them all."""
        options = [
            discord.SelectOption(label=say(sentence, word="…"), value=verdict_of(on, accepted=yes))
            for (on, yes), sentence in RULING_SENTENCES.items()
            if isinstance(on, MoreCategory) == further
        ]
        return ui.Select(custom_id=name, options=options, required=False)

    boxes: list[ui.Item[ui.Modal]] = [
        # Translators: labels a box in a form. At most 45 characters.
        ui.Label(text=say("Word"), component=ui.TextInput(custom_id="word", max_length=100)),
        # Translators: labels a menu in a form. At most 45 characters.
        ui.Label(text=say("Ruling"), component=verdicts("ruling", further=False)),
        # Translators: labels a second menu of rulings. At most 45 characters.
        ui.Label(
            text=say("Or, on a further category"), component=verdicts("further", further=True)
        ),
    ]
    # Translators: a form's title. At most 45 characters.
    return form(say("Add a house ruling"), custom_id, boxes)


def _option(ruling: HouseRuling, said: str) -> discord.SelectOption:
    verdict = verdict_of(question_of(ruling), accepted=ruling.accepted)
    return discord.SelectOption(label=said, value=f"{verdict}:{ruling.letters}")


def _language_menu(book: Rulebook) -> Control:
    options = [
        discord.SelectOption(label=each.name, value=code, default=code == book.language)
        for code, each in LANGUAGES.items()
    ]
    return menu(say("Language"), _action("rulings-in"), options)


def _back_button() -> Control:
    return button(say("Back to settings"), _action("settings"))
