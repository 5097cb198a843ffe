"""Simulated players.

They know a message by its controls, never by its wording, and check what they did against the
bot's database.
"""

from benchmarks.players.findings import Findings
from benchmarks.players.fullcircle import FullCircleParty
from benchmarks.players.party import Habits, Party
from benchmarks.players.wordspin import WordspinParty

__all__ = ["Findings", "FullCircleParty", "Habits", "Party", "WordspinParty"]
