"""What a word is: its letters, its spelling, its categories, and which words answer a spin."""

from bot.words.letters import MAX_LETTERS, letters_of
from bot.words.referee import Referee, load_referee
from bot.words.rulings import Answer, Bar, Category, Familiarity, HouseRuling, Ruling
from bot.words.spelling import ENCHANT_INSTALL_HINT

__all__ = [
    "ENCHANT_INSTALL_HINT",
    "MAX_LETTERS",
    "Answer",
    "Bar",
    "Category",
    "Familiarity",
    "HouseRuling",
    "Referee",
    "Ruling",
    "letters_of",
    "load_referee",
]
