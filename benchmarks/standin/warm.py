"""Loaded once by the process that warm bots are forked from, so that each starts in a moment."""

import importlib

from bot.games.fullcircle.index import index_for
from bot.words import load_referee

importlib.import_module("bot.app")
index_for(load_referee())
