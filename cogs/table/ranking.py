"""A page of a ranking, as text.

It is message text, not an embed: no names are stored, and in an embed a phone may show a mention
as a bare number.
"""

from collections.abc import Callable, Mapping

from bot.catalogue import number, say
from bot.store.rankings import Page, Rank
from cogs.kit.text import lines

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def place_mark(place: int, score: int) -> str:
    """No score earns no medal."""
    return (score and _MEDALS.get(place)) or f"`{number(place)}.`"


def ranking_lines(
    page: Page, score_of: Callable[[Rank], str], names: Mapping[int, str] | None = None
) -> str:
    """The reader's own line is added if it belongs to another page. `names` replace mentions."""

    def line(rank: Rank) -> str:
        player = names[rank.player] if names else f"<@{rank.player}>"
        if page.own and rank.player == page.own.player:
            # Translators: marks the reader's own line in a ranking.
            player = say("{player} (you)", player=player)
        return f"{place_mark(rank.place, rank.score)} {player} · {score_of(rank)}"

    shown = {rank.player for rank in page.ranks}
    own = [page.own] if page.own and page.own.player not in shown else []
    return lines(*map(line, page.ranks), *(f"⋯\n{line(rank)}" for rank in own))


def players_on(page: Page) -> list[int]:
    """A client shows a suppressed mention of a stranger as a bare id, so a ranking allows these.

    That is only for a private message, which notifies nobody else.
    """
    return list({rank.player for rank in (*page.ranks, page.own) if rank})
