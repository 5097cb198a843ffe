"""SQLite: saved games, results and each server's settings."""

from bot.store.errors import StoreError
from bot.store.store import Store
from bot.store.upkeep import back_up, inspect_database

__all__ = ["Store", "StoreError", "back_up", "inspect_database"]
