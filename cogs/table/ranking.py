"""A page of a ranking, as text and buttons.

It is message text, not an embed: no names are stored, and in an embed a phone may show a mention
as a bare number.
"""

from collections.abc import Callable

from bot.catalogue import number, say
from bot.store.rankings import Page, Rank
from cogs.kit.content import Control, button
from cogs.kit.text import lines

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def ranking_lines(page: Page, score_of: Callable[[Rank], str]) -> str:
    """The reader's own line is added if it belongs to another page."""

    def line(rank: Rank) -> str:
        player = f"<@{rank.player}>"
        if page.own and rank.player == page.own.player:
            # Translators: marks the reader's own line in a ranking.
            player = say("{player} (you)", player=player)
        place = (rank.score and _MEDALS.get(rank.place)) or f"`{number(rank.place)}.`"
        return f"{place} {player} · {score_of(rank)}"

    shown = {rank.player for rank in page.ranks}
    own = [page.own] if page.own and page.own.player not in shown else []
    return lines(*map(line, page.ranks), *(f"⋯\n{line(rank)}" for rank in own))


def page_buttons(page: int, last: int, control_for: Callable[[int], str]) -> list[Control]:
    if last == 1:
        return []
    # Translators: a button that turns the page.
    previous = button(say("Previous"), control_for(page - 1))
    # Translators: a button that turns the page.
    following = button(say("Next"), control_for(page + 1))
    previous.disabled, following.disabled = page == 1, page == last
    return [previous, following]


def page_number(page: int, last: int) -> str:
    """Ends with a space, for the sentence that follows."""
    if last == 1:
        return ""
    return say("Page {page} of {last}.", page=number(page), last=number(last)) + " "
