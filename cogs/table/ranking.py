"""A page of a ranking, as text and buttons.

It is message text, not an embed: no names are stored, and in an embed a phone may show a mention
as a bare number.
"""

from collections.abc import Callable

from bot.store.rankings import Page, Rank
from cogs.kit.content import Control, button
from cogs.kit.text import lines

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def ordinal(place: int) -> str:
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10)
    return f"{place:,}{ending or 'th'}"


def ranking_lines(page: Page, score_of: Callable[[Rank], str]) -> str:
    """The reader's own line is added if it belongs to another page."""

    def line(rank: Rank) -> str:
        you = " (you)" if page.own and rank.player == page.own.player else ""
        place = (rank.score and _MEDALS.get(rank.place)) or f"`{rank.place}.`"
        return f"{place} <@{rank.player}>{you} · {score_of(rank)}"

    shown = {rank.player for rank in page.ranks}
    own = [page.own] if page.own and page.own.player not in shown else []
    return lines(*map(line, page.ranks), *(f"⋯\n{line(rank)}" for rank in own))


def page_buttons(number: int, last: int, control_for: Callable[[int], str]) -> list[Control]:
    if last == 1:
        return []
    previous = button("Previous", control_for(number - 1))
    following = button("Next", control_for(number + 1))
    previous.disabled, following.disabled = number == 1, number == last
    return [previous, following]


def page_number(number: int, last: int) -> str:
    return f"Page {number} of {last}. " if last > 1 else ""
