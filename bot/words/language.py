"""What differs from one language to the next. Each has a folder in data/languages."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import resources
from importlib.resources.abc import Traversable
from itertools import product
from typing import Any

from bot.words.letters import letters_of, split_words
from bot.words.rulings import REFEREED_CATEGORIES, RefereedCategory

_APOSTROPHES = "['’ʼ`´]"


@dataclass(frozen=True, slots=True)
class Talk:
    """What players type that is no answer. Each is in letters alone, so I'M DONE is IMDONE."""

    done: frozenset[str]  # single words, which are answers under a spin that they fit
    says_done: frozenset[str]  # those words, and whole phrases
    undoes_done: frozenset[str]  # before such a word, as NOT is
    remove: frozenset[str]
    small_talk: frozenset[str]


@dataclass(frozen=True, slots=True)
class Grammar:
    """How the language builds a name or a compound."""

    head_first: bool  # GATO NEGRO, as against BLACK CAT
    joiners: frozenset[str]
    before_a_place: frozenset[str]
    before_a_name: frozenset[str]
    inside_a_name: frozenset[str]
    joined_particles: frozenset[str]  # short words that may be inside one typed with no spaces
    also_suffixes: frozenset[str]  # words that end too many others to end a compound
    plural_endings: tuple[tuple[str, str], ...]  # the regular ones, each with its singular's

    def is_a_particle(self, word: str) -> bool:
        """Whether it is in order inside a phrase, though it may be no word on its own."""
        kinds = (self.joiners, self.before_a_place, self.before_a_name, self.inside_a_name)
        return any(word in kind for kind in kinds)


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str  # its own
    english_name: str = field(repr=False)
    alphabet: str = field(repr=False)
    vowels: str = field(repr=False)
    tiles: str = field(repr=False)  # Full Circle's, in the order that `sorted` gives
    # By what people type for want of them, the accented letters: "AE" and "A" may each be Ä.
    accents: Mapping[str, str] = field(repr=False)
    articles: frozenset[str] = field(repr=False)  # as written: THE, L', DE LA
    and_word: str = field(repr=False)
    fillers: frozenset[str] = field(repr=False)  # they part a list, and are too short to score
    talk: Talk = field(repr=False)
    grammar: Grammar = field(repr=False)
    categories: tuple[RefereedCategory, ...] = field(repr=False)  # that its referee knows
    described: bool = field(repr=False)  # its lexicon says what each word is
    dictionaries: Mapping[str, str] = field(repr=False)  # Enchant's, each with its Debian package
    lexicon: Traversable = field(repr=False)
    # Of those dictionaries, any too large for the bot to load.
    only_for_builds: Sequence[str] = field(default=(), repr=False)

    def letters_of(self, text: str) -> str:
        """As `letters_of`, but an accented letter of the alphabet, such as Ñ, stays itself."""
        if text.isascii() or self.alphabet.isascii():
            return letters_of(text)
        parts = self._own_letter.split(unicodedata.normalize("NFC", text))
        return "".join(
            part.upper() if index % 2 else letters_of(part) for index, part in enumerate(parts)
        )

    def words_of(self, text: str) -> list[str]:
        """The letters of each word in `text`, where a hyphen parts words as a space does."""
        return [letters for part in split_words(text) if (letters := self.letters_of(part))]

    def unelided_words_of(self, text: str) -> list[str]:
        """The same, but JUS D'ORANGE is three words."""
        return self.words_of(self._elision.sub(r"\1 ", text))

    def article_in(self, text: str) -> str:
        """The articles that `text` starts with, as typed; empty if no word follows them."""
        return match[0] if (match := self._article.match(text)) else ""

    @property
    def spellers(self) -> Mapping[str, str]:
        """The dictionaries that the bot loads, each with its Debian package."""
        tags = self.dictionaries
        return {tag: tags[tag] for tag in tags if tag not in self.only_for_builds}

    def accented_spellings(self, word: str) -> list[str]:
        """With some of its first few digraphs as one letter: BAEUERIN may be BÄUERIN."""
        if not self.digraphs:
            return []
        single = {typed: accented for accented, typed in self.digraphs.items()}
        parts = re.split(f"({'|'.join(single)})", word, maxsplit=3)
        ways = [(part, single[part]) if n % 2 else (part,) for n, part in enumerate(parts)]
        return ["".join(each) for each in product(*ways)][1:]

    @property
    def packages(self) -> tuple[str, ...]:
        """The Debian packages that add its dictionaries."""
        return tuple(dict.fromkeys(self.spellers.values()))

    @cached_property
    def digraphs(self) -> Mapping[str, str]:
        """The accented letters that may be written as two, as Ä may be AE."""
        return {
            accented: typed
            for typed, letters in self.accents.items()
            for accented in letters
            if len(typed) > len(self.letters_of(accented))
        }

    @cached_property
    def _own_letter(self) -> re.Pattern[str]:
        own = "".join(letter for letter in self.alphabet if not letter.isascii())
        return re.compile(f"([{own}{own.lower()}])")

    @cached_property
    def _elision(self) -> re.Pattern[str]:
        elided = _any_of(word for word in self.grammar.joiners if word.endswith("'"))
        return re.compile(rf"\b({elided})", re.IGNORECASE)

    @cached_property
    def _article(self) -> re.Pattern[str]:
        whole = _any_of(each for each in self.articles if not each.endswith("'"))
        elided = _any_of(each for each in self.articles if each.endswith("'"))
        return re.compile(rf"\s*(?:(?:{elided})\s*|(?:{whole})[\s_-]+)+(?=\w)", re.IGNORECASE)


def _any_of(words: Iterable[str]) -> str:
    longest_first = sorted(words, key=lambda word: (-len(word), word))
    return "|".join(longest_first).replace("'", _APOSTROPHES).replace(" ", r"\s+") or "(?!)"


def _read(folder: Traversable) -> Language:
    stated: dict[str, Any] = tomllib.loads((folder / "language.toml").read_text(encoding="utf-8"))
    talk, grammar = stated.pop("talk"), stated.pop("grammar")
    talk["says_done"] += f" {talk['done']}"
    grammar["joiners"] += " " + " ".join(
        word.rstrip("'") for word in grammar["joiners"].split() if word.endswith("'")
    )
    tiles = "".join(letters * int(count) for count, letters in stated.pop("tiles").items())
    return Language(
        code=folder.name,
        tiles="".join(sorted(tiles)),
        articles=frozenset(stated.pop("articles")),
        fillers=frozenset(stated.pop("fillers")),
        talk=Talk(**{name: frozenset(words.split()) for name, words in talk.items()}),
        grammar=Grammar(
            head_first=grammar.pop("head_first"),
            plural_endings=tuple(map(tuple, grammar.pop("plural_endings"))),
            **{name: frozenset(words.split()) for name, words in grammar.items()},
        ),
        categories=tuple(REFEREED_CATEGORIES[each] for each in stated.pop("categories").split()),
        lexicon=resources.files("data").joinpath(*stated.pop("lexicon").split("/")),
        **stated,
    )


def _find_languages() -> dict[str, Language]:
    folders = (resources.files("data") / "languages").iterdir()
    found = [_read(folder) for folder in folders if (folder / "language.toml").is_file()]
    found.sort(key=lambda each: (each.code != "en", each.code))
    return {each.code: each for each in found}


# By code, English first.
LANGUAGES: Mapping[str, Language] = _find_languages()
ENGLISH = LANGUAGES["en"]
