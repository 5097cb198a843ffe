"""Enchant's opinion of a spelling, for words that the lexicon does not list."""

import threading
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from bot.words.language import ENGLISH, Language

ENCHANT_INSTALL_HINT = (
    "sudo apt-get install libenchant-2-2 hunspell-en-us hunspell-en-gb "
    "(on macOS: brew install enchant)"
)

# Hunspell knows more real words than Aspell, which Debian would otherwise prefer.
PROVIDERS = ("hunspell", "nuspell", "aspell")
_MOST_ACCENTINGS = 40


class EnchantMissing(Exception):
    """The Enchant library, or the language's dictionary for it, is not installed."""


class Speller:
    """A language's dictionaries, or whichever of them is installed."""

    def __init__(self, providers: Sequence[str] = PROVIDERS, language: Language = ENGLISH) -> None:
        self._language = language
        self._dictionaries = _open_dictionaries(providers, language)
        # pyenchant lets go of the interpreter's lock, and the providers are not thread-safe.
        self._lock = threading.Lock()
        self.source = ", ".join(f"{each.provider.name} {each.tag}" for each in self._dictionaries)

    def accepts(self, letters: str, typed: str = "") -> bool:
        """Whether `letters` spell a word, with accents or as `typed`. In upper case, names pass."""
        # Providers pass single letters, and Aspell passes anything in another script.
        if len(letters) < 2 or not set(letters.upper()).issubset(self._language.alphabet):
            return False
        tries = [letters]
        if self._language.accents:
            tries += [typed] if typed.isalpha() else []
            accented = islice(self._accentings(letters.upper()), _MOST_ACCENTINGS)
            tries += map(str.lower, accented) if letters.islower() else accented
        with self._lock:
            return any(each.check(word) for word in tries for each in self._dictionaries)

    def _accentings(self, letters: str) -> Iterator[str]:
        """`letters` with one accent, then with two, since people leave them out."""
        once = list(self._with_an_accent(letters))
        yield from once
        yield from dict.fromkeys(twice for word in once for twice in self._with_an_accent(word))

    def _with_an_accent(self, letters: str) -> Iterator[str]:
        for at in reversed(range(len(letters))):
            for plain, accents in self._language.accents.items():
                if letters.startswith(plain, at):
                    yield from (
                        letters[:at] + each + letters[at + len(plain) :] for each in accents
                    )


def install_hint(language: Language) -> str:
    """The command that adds Enchant with a language's dictionaries."""
    if language is ENGLISH:
        return ENCHANT_INSTALL_HINT
    return f"sudo apt-get install libenchant-2-2 {' '.join(language.packages)}"


def missing_packages(language: Language) -> list[str]:
    """The Debian packages whose dictionaries Enchant lacks. No dictionary is loaded."""
    try:
        broker = _enchant().Broker()
    except EnchantMissing:
        return list(language.packages)
    tags = language.spellers
    return list(dict.fromkeys(tags[tag] for tag in tags if not broker.dict_exists(tag)))


def _enchant() -> Any:
    try:
        import enchant
    # A wrong PYENCHANT_LIBRARY_PATH fails an assertion, or the loading of a symbol.
    except (ImportError, AssertionError, AttributeError, OSError) as error:
        raise EnchantMissing("The Enchant library is not installed") from error
    return enchant


def _open_dictionaries(providers: Sequence[str], language: Language) -> list[Any]:
    enchant = _enchant()
    broker = enchant.Broker()
    dictionaries = []
    for tag in language.spellers:
        broker.set_ordering(tag, ",".join(providers))
        try:
            dictionaries.append(broker.request_dict(tag))
        except enchant.errors.Error:
            continue
    if not dictionaries:
        raise EnchantMissing(f"Enchant has no {language.english_name} dictionary")
    return dictionaries
