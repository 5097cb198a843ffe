"""SCOWL's word lists: what is a word, how common it is, and whether it needs a capital."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from bot.words.rulings import Bar
from scripts.lexicon.draft import UNCOMMON, UNLISTED, Draft

# Above this level the lists hold proper nouns in lower case, and many people's misspellings.
_LARGEST_DICTIONARY = 70
_LARGEST_WITNESS = 80
_USUAL = ("english", "american")
_BRITISH = ("british", "british_z")
# However common these are at home, most players would not know them.
_VARIANTS = ("canadian", "australian", "*variant_1", "*variant_2")
_ALL = _USUAL + _BRITISH + _VARIANTS
_PREFIXES = (
    "anti", "co", "counter", "de", "hyper", "inter", "micro", "mini", "mis", "multi", "non", "out",
    "over", "post", "pre", "pro", "re", "semi", "sub", "super", "ultra", "un", "under",
)  # fmt: skip
_SUFFIXES = ("able", "ability", "er", "ers", "ful", "ish", "less", "like", "ly", "ness")


class Scowl:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # Too loose to rule by, but enough to confirm an inflection or another source's word.
        self.attested = {text for _, text in self._read(_ALL, "words", _LARGEST_WITNESS)}

    def add_to(self, draft: Draft) -> None:
        for spellings in (_USUAL, _BRITISH, _VARIANTS):
            for level, text in self._read(spellings, "words"):
                least = UNCOMMON if spellings is _VARIANTS else level
                _add_word(draft, text, max(level, least), variant=spellings is not _USUAL)
        for kind in ("upper", "proper-names"):
            for level, text in self._read(_ALL, kind):
                word = draft.add(text)
                initials = text.removesuffix("s").isupper() and text[1:] != "s"
                word.bars.add(Bar.ABBREVIATION if initials else Bar.PROPER_NOUN)
                word.capitalised_level = min(word.capitalised_level, level)
        for _, text in self._read(_ALL, "contractions"):
            draft.add(text).bars.add(Bar.PUNCTUATED)
        for _, text in (*self._read(_ALL, "abbreviations"), *self._read(["special"], "roman-*")):
            draft.add(text).bars.add(Bar.ABBREVIATION)

    def add_derived_to(self, draft: Draft) -> None:
        """Adds the attested words that are a known word with an affix, such as UNCONTAINED."""
        for text in sorted(self.attested):
            stems = [text.removeprefix(prefix) for prefix in _PREFIXES if text.startswith(prefix)]
            for suffix in filter(text.endswith, _SUFFIXES):
                stems += [stem := text.removesuffix(suffix), f"{stem}e"]
            derived = any(len(stem) > 3 and draft.level(stem) <= UNCOMMON for stem in stems)
            if derived and text.isalpha() and not (draft.find(text) or draft.looks_misspelt(text)):
                draft.add(text).ordinary = True

    def _read(
        self, spellings: Sequence[str], kind: str, largest: int = _LARGEST_DICTIONARY
    ) -> Iterator[tuple[int, str]]:
        for spelling in spellings:
            for path in sorted(self._folder.glob(f"{spelling}-{kind}.*")):
                if (level := int(path.suffix[1:])) <= largest:
                    for text in path.read_text(encoding="utf-8").split():
                        if kind == "contractions" or not text.endswith("'s"):
                            yield level, text


def _add_word(draft: Draft, text: str, level: int, variant: bool) -> None:
    word = draft.add(text)
    if len(text) == 1 or set(text).isdisjoint("aeiouyé"):
        word.bars.add(Bar.ABBREVIATION)
    elif not text.isalpha():
        word.bars.add(Bar.PUNCTUATED)
    elif not text.islower():
        word.bars.add(Bar.PROPER_NOUN)
    else:
        word.ordinary = True
        if word.level == UNLISTED:
            word.variant = variant
        word.level = min(word.level, level)
