"""What a word is: its letters, its spelling, its categories, and which words answer a spin."""

from bot.words.language import ENGLISH, LANGUAGES, Language
from bot.words.letters import MAX_LETTERS, letters_of
from bot.words.referee import Referee, load_referee
from bot.words.rulings import (
    REFEREED_CATEGORIES,
    Answer,
    Bar,
    Category,
    Familiarity,
    HouseRuling,
    MoreCategory,
    RefereedCategory,
    Ruling,
)
from bot.words.spelling import ENCHANT_INSTALL_HINT

__all__ = [
    "ENCHANT_INSTALL_HINT",
    "ENGLISH",
    "LANGUAGES",
    "MAX_LETTERS",
    "REFEREED_CATEGORIES",
    "Answer",
    "Bar",
    "Category",
    "Familiarity",
    "HouseRuling",
    "Language",
    "MoreCategory",
    "Referee",
    "RefereedCategory",
    "Ruling",
    "letters_of",
    "load_referee",
]
