"""How discord.py reads the gateway's events."""

from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

import discord
from discord.gateway import DiscordWebSocket

from cogs.delivery.workload import Workload


def read_sparingly(
    client: discord.Client,
    workload: Workload,
    wants_interaction: Callable[[Any], bool],
    wants_whole_messages: Callable[[], bool],
) -> None:
    """discord.py builds objects for every event, and reads all that have come in one go.

    This adds the event `raw_message`, with the JSON of a message that no bot wrote.
    """
    parsers = client._connection.parsers
    parse_interaction, parse_message = parsers["INTERACTION_CREATE"], parsers["MESSAGE_CREATE"]

    def interaction_came(event: Any) -> None:
        if wants_interaction(event):
            workload.count()
            parse_interaction(event)

    def message_came(event: Any) -> None:
        if not event["author"].get("bot"):  # each reply to a DM comes back as an event
            workload.count()
            client._connection.dispatch("raw_message", event)
        if wants_whole_messages():
            parse_message(event)

    parsers.update(INTERACTION_CREATE=interaction_came, MESSAGE_CREATE=message_came)
    _workloads[client._connection] = workload
    DiscordWebSocket.poll_event = _read_when_there_is_room  # type: ignore[method-assign, assignment]


_workloads: WeakKeyDictionary[object, Workload] = WeakKeyDictionary()


_read_event = DiscordWebSocket.poll_event


async def _read_when_there_is_room(socket: DiscordWebSocket) -> None:
    if workload := _workloads.get(socket._connection):
        await workload.room_for_an_event()
    await _read_event(socket)
