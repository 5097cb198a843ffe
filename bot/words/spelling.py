"""Enchant's opinion of a spelling, for words that the lexicon does not list."""

import threading
from collections.abc import Sequence
from typing import Any

ENCHANT_INSTALL_HINT = (
    "sudo apt-get install libenchant-2-2 hunspell-en-us hunspell-en-gb "
    "(on macOS: brew install enchant)"
)

# Hunspell knows more real words than Aspell, which Debian would otherwise prefer.
PROVIDERS = ("hunspell", "nuspell", "aspell")
_LANGUAGES = ("en_US", "en_GB")


class EnchantMissing(Exception):
    """The Enchant library, or an English dictionary for it, is not installed."""


class Speller:
    """The American and British dictionaries, or whichever of them is installed."""

    def __init__(self, providers: Sequence[str] = PROVIDERS) -> None:
        self._dictionaries = _open_dictionaries(providers)
        # pyenchant lets go of the interpreter's lock, and the providers are not thread-safe.
        self._lock = threading.Lock()
        self.source = ", ".join(f"{each.provider.name} {each.tag}" for each in self._dictionaries)

    def accepts(self, letters: str) -> bool:
        """Whether `letters` spell a word. In upper case, proper nouns pass too."""
        # Providers pass single letters, and Aspell passes anything in another script.
        if len(letters) < 2 or not letters.isascii():
            return False
        with self._lock:
            return any(dictionary.check(letters) for dictionary in self._dictionaries)


def _open_dictionaries(providers: Sequence[str]) -> list[Any]:
    try:
        import enchant
    # A wrong PYENCHANT_LIBRARY_PATH fails an assertion, or the loading of a symbol.
    except (ImportError, AssertionError, AttributeError, OSError) as error:
        raise EnchantMissing("The Enchant library is not installed") from error
    broker = enchant.Broker()
    dictionaries = []
    for language in _LANGUAGES:
        broker.set_ordering(language, ",".join(providers))
        try:
            dictionaries.append(broker.request_dict(language))
        except enchant.errors.Error:
            continue
    if not dictionaries:
        raise EnchantMissing("Enchant has no English dictionary")
    return dictionaries
