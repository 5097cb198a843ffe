"""SCOWL's word lists: what is a word, how common it is, and whether it needs a capital."""

from collections.abc import Iterator
from pathlib import Path

from bot.words.rulings import Bar
from scripts.lexicon.draft import UNLISTED, Draft

# Above this level the lists hold proper nouns in lower case, and many people's misspellings.
LARGEST_DICTIONARY = 70
_USUAL_SPELLINGS = ("english", "american")
_OTHER_SPELLINGS = ("british", "british_z", "canadian", "australian")
_VARIANTS = ("variant_1", "british_variant_1", "variant_2", "british_variant_2")
_LEVEL_OF_A_VARIANT = 50


class Scowl:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # Too loose to rule by, but enough to confirm an inflection or another source's word.
        self.attested = {
            text for _, text in self._read(_USUAL_SPELLINGS + _OTHER_SPELLINGS, "words", 80)
        }

    def add_to(self, draft: Draft) -> None:
        for spellings in (_USUAL_SPELLINGS, _OTHER_SPELLINGS, _VARIANTS):
            for level, text in self._read(spellings, "words"):
                if spellings is _VARIANTS:
                    level = max(level, _LEVEL_OF_A_VARIANT)
                _add_word(draft, text, level, variant=spellings is not _USUAL_SPELLINGS)
        everywhere = _USUAL_SPELLINGS + _OTHER_SPELLINGS + _VARIANTS
        for kind in ("upper", "proper-names"):
            for level, text in self._read(everywhere, kind):
                word = draft.add(text)
                word.bars.add(Bar.PROPER_NOUN if text[1:] != text[1:].upper() else Bar.ABBREVIATION)
                word.capitalised_level = min(word.capitalised_level, level)
        for _, text in self._read(everywhere, "contractions", possessives=True):
            draft.add(text).bars.add(Bar.PUNCTUATED)
        for _, text in self._read(everywhere, "abbreviations"):
            draft.add(text).bars.add(Bar.ABBREVIATION)
        for _, text in self._read(["special"], "roman-numerals"):
            draft.add(text).bars.add(Bar.ABBREVIATION)

    def _read(
        self,
        spellings: tuple[str, ...] | list[str],
        kind: str,
        largest: int = LARGEST_DICTIONARY,
        possessives: bool = False,
    ) -> Iterator[tuple[int, str]]:
        for spelling in spellings:
            for path in sorted(self._folder.glob(f"{spelling}-{kind}.*")):
                if (level := int(path.suffix[1:])) <= largest:
                    for text in path.read_text(encoding="utf-8").split():
                        if possessives or not text.endswith("'s"):
                            yield level, text


def _add_word(draft: Draft, text: str, level: int, variant: bool) -> None:
    word = draft.add(text)
    if len(text) == 1 or not set(text) & set("aeiouyéw") and len(text) < 3:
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


def is_common(level: int) -> bool:
    return level <= 20
