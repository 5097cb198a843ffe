"""Live games: one to a channel, each with its lock and its timer."""

from bot.tables.clock import DiscordClock
from bot.tables.table import Change, Table
from bot.tables.tables import SeatedElsewhere, Tables

__all__ = ["Change", "DiscordClock", "SeatedElsewhere", "Table", "Tables"]
