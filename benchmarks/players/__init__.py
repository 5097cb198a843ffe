"""Simulated players. They act only on what the channel shows, and check it afterwards."""

from benchmarks.players.fullcircle import FullCircleParty
from benchmarks.players.party import Findings, Habits, Party
from benchmarks.players.wordspin import WordspinParty

__all__ = ["Findings", "FullCircleParty", "Habits", "Party", "WordspinParty"]
