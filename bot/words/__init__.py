"""What a word is: its letters, its spelling, its categories, and which words answer a spin."""

from bot.words.letters import MAX_LETTERS, letters_of
from bot.words.rulings import Answer, Bar, Category, Familiarity, HouseRuling, Ruling

__all__ = [
    "MAX_LETTERS",
    "Answer",
    "Bar",
    "Category",
    "Familiarity",
    "HouseRuling",
    "Ruling",
    "letters_of",
]
