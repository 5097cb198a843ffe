"""What makes two pieces of text the same word: their letters, and nothing else."""

import re
import unicodedata

MAX_LETTERS = 40

# Latin letters that Unicode does not decompose into a plain letter and an accent.
_PLAIN_SPELLINGS = str.maketrans(
    {
        "Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH", "ẞ": "SS",
        "Ħ": "H", "Ŧ": "T", "Ŋ": "N", "Ə": "A",
    }
)  # fmt: skip

# Modifier letters (Lm) are left out: people type them as apostrophes, and for the okina.
_LETTER_CLASSES = frozenset({"Lu", "Ll", "Lt", "Lo"})
# Unicode calls these blank Hangul fillers letters.
_INVISIBLE = frozenset("\u115f\u1160\u3164\uffa0")
_WORD_BREAK = re.compile(r"[\s_/\-\u2010-\u2015\u2212]+")


def letters_of(text: str) -> str:
    """The letters of `text` in upper case, with accents folded: "São Paulo" is SAOPAULO.

    Letters of other scripts are kept, so that a word with one in it is ruled misspelt.
    """
    if text.isascii():
        return text.upper() if text.isalpha() else "".join(filter(str.isalpha, text)).upper()
    # Symbols go first, or the ™ of "Lego™" would decompose into TM.
    plain = unicodedata.normalize("NFKD", "".join(filter(_is_letter, text))).upper()
    return "".join(filter(_is_letter, plain)).translate(_PLAIN_SPELLINGS)


def words_of(text: str) -> list[str]:
    """The letters of each word in `text`, where a hyphen parts words as a space does."""
    return [letters for part in split_words(text) if (letters := letters_of(part))]


def split_words(text: str) -> list[str]:
    return _WORD_BREAK.split(text)


def _is_letter(character: str) -> bool:
    return unicodedata.category(character) in _LETTER_CLASSES and character not in _INVISIBLE
