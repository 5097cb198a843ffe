"""Picking a game's categories one by one."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.orders import check_may_set_options
from bot.games.refusals import Refusal
from bot.games.wordspin.actions import PickCategories, WordspinReason
from bot.games.wordspin.state import Categories, Wordspin
from bot.words.own import AnyCategory, OwnCategory, ServerCategory, name_key

MOST_IN_A_RING = 100  # which four of Discord's menus can offer


def pick(game: Wordspin, action: PickCategories) -> Wordspin:
    check_may_set_options(game, action)
    # A manager may have replaced a category since the lobby took it.
    names = {_name(each) for each in action.picked}
    kept = [c for c in game.ring if c.value not in action.offered and _name(c) not in names]
    ring = (*kept, *action.picked)
    if not ring:
        raise Refusal(WordspinReason.EMPTY_RING)
    if len(ring) > MOST_IN_A_RING:
        raise Refusal(WordspinReason.FULL_RING, most=MOST_IN_A_RING)
    options = replace(game.options, categories=Categories.PICKED)
    overrides = None if game.overrides is None else game.overrides | {"categories"}
    return replace(game, ring=ring, options=options, overrides=overrides)


def picked_again(last: Wordspin, lobby: Wordspin, own: Sequence[ServerCategory]) -> Wordspin:
    """Play again keeps what was picked, with the server's own as they now stand."""
    if lobby.options.categories is not Categories.PICKED:
        return lobby
    standing = {_name(each): each for each in own}
    found = (standing.get(_name(c)) if isinstance(c, OwnCategory) else c for c in last.ring)
    if ring := tuple(each for each in found if each):
        return replace(lobby, ring=ring)
    return replace(lobby, options=replace(lobby.options, categories=Categories.PRINTED))


def _name(category: AnyCategory) -> str:
    return name_key(category.name) if isinstance(category, OwnCategory) else category.value
