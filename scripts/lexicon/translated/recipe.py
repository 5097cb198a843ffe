"""Which sources a language is built from: the sources.toml in its folder."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from bot.words.language import Language

ROOT = Path(__file__).parents[3]


@dataclass(frozen=True)
class Recipe:
    language: Language
    wordnets: dict[str, str]  # each file with its SHA-256; the first is the most reliable
    countries: list[str]  # where it is spoken, so that small towns there are known
    rarest: float  # the least Zipf frequency at which a word is taken from wordfreq
    grammar: str  # the package with its nouns' forms, if there is one
    plurals: list[list[str]]  # for other nouns: a pattern, then each thing that it may become
    capitalised_nouns: bool
    links: list[str]  # what may come between the parts of a joined compound
    offer_from_sources: bool  # or only what the lists name

    @classmethod
    def of(cls, language: Language) -> "Recipe":
        path = folder_of(language) / "sources.toml"
        return cls(language, **tomllib.loads(path.read_text(encoding="utf-8")))

    def regular_plurals(self, noun: str) -> list[str]:
        for pattern, *endings in self.plurals:
            if match := re.search(pattern, noun):
                return [noun[: match.start()] + match.expand(ending) for ending in endings]
        return []


def folder_of(language: Language) -> Path:
    return ROOT / "data" / "languages" / language.code
