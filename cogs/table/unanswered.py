"""In a flood of presses, notes who pressed and does nothing more until a deadline needs to know."""

from cogs.delivery.sieve import Event, person_in
from cogs.kit.stamps import stamp_of
from cogs.table.game_cog import GameCog
from cogs.table.services import Services


def put_off(services: Services, event: Event) -> bool:
    """Whether it was a seated player's press on their game, with no word, move or vote in it."""
    family, _, rest = event["data"].get("custom_id", "").partition(":")
    handler = services.router.controls.get((family, rest.partition(":")[0]))
    is_at_a_table = isinstance(getattr(handler, "__self__", None), GameCog)
    if not is_at_a_table or getattr(handler, "counts_late", False):
        return False
    table, player = services.tables.in_channel(int(event["channel_id"])), int(person_in(event))
    if table is None or table.game.seat_of(player) is None:
        return False
    table.unanswered[player] = stamp_of(int(event["id"]))
    return True
