"""Reads what a player typed, on a phone and with seconds left, as words and strokes of the pen.

Every word comes out in *display form*: upper-case letters, with single spaces, hyphens, apostrophes
and full stops between them. Discord finds no markdown, link or mention in that.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from bot.words.language import ENGLISH, Language


@dataclass(frozen=True, slots=True)
class Write:
    word: str


@dataclass(frozen=True, slots=True)
class CrossOut:
    word: str


@dataclass(frozen=True, slots=True)
class Replace:
    old: str
    new: str


Stroke = Write | CrossOut | Replace

LONGEST_PHRASE = 6  # words; SAINT VINCENT AND THE GRENADINES has five
_LONGEST_PIECE = 100  # characters: too long to be a word, so nothing is lost with the rest
FILLERS = ENGLISH.fillers

_LOOK_ALIKES = {
    **dict.fromkeys("‘’‚‛ʼʻʹ′´＇", "'"),
    **dict.fromkeys("“”„‟«»‹›″", '"'),
    **dict.fromkeys("—―", "--"),
    **dict.fromkeys("−➖", "-"),
    **dict.fromkeys("、，،\u20e3", ","),  # the last is the keycap round a list's number
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\tℹ\u115f\u1160\u3164\uffa0", " "),  # an emoji and four blanks, as "letters"
    **dict.fromkeys("▶►👉", ">"),
    "\n": "\n",
}
_RIGHT_ARROW = re.compile(r"(?!.*(LEFT|\bUP|DOWN)).*RIGHT.*ARROW")
_ACCENT = "[\u0300-\u036f]"
_STACKED_ACCENTS = re.compile(f"({_ACCENT}{{3}}){_ACCENT}+")
_LOOSE_ACCENTS = re.compile(_ACCENT)

_ALNUM = r"[^\W_]"
_LETTER = r"[^\W\d_]"
_REWRITES = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"HTTPS?://\S+|\b(?:WWW\.|DISCORD\.GG/)\S+", ","),
        (r"<(?:A?:\w+:|@[!&]?|#|/[\w -]+:)\d+>|<T:-?\d+(?::\w)?>", " "),  # emoji, mentions, times
        (r"@(?:EVERYONE|HERE)\b|(?<!\w):\w+:(?!\w)|(?<!\S)[:;]-?[DOP]\b", " "),
        (rf"(?<!{_ALNUM})\d+(?:ST|ND|RD|TH)?(?!{_ALNUM})-?", ","),  # a list's numbers
        (r"<(\w[\w ]*)>", r",\1,"),  # brackets, and no arrow
        (r"\*{4,}", " "),
        (r"\*\*([^*]+)\*\*", r"\1"),  # bold may cover part of a word: **B**osto**n**
        (rf"(?<={_LETTER})`(?={_LETTER})", "'"),
    )
)
_ALREADY_TIDY = re.compile(r"[A-Za-z ,>\n-]*")  # as most messages are
_PIECE = re.compile(rf"(?:{_LETTER}\.)+{_LETTER}(?![\w'-])|{_ALNUM}+(?:[-']{_ALNUM}+)*")
_LIST = re.compile(rf"{_LETTER} *[,;/] *{_LETTER}")
_DIGIT = re.compile(r"\d")

# What the gap between two pieces can mean.
_MAY_JOIN = re.compile(r"[ .'*_]+|-+")
_MINUS = re.compile(r"""-[*_`|"']*\Z""")
_NOT_AN_ARROW = re.compile(r"[,;:<\n]")


@dataclass(frozen=True, slots=True)
class _Piece:
    """A run of letters (or several, once they are known to be a phrase) and what came before it."""

    text: str
    gap: str
    struck: bool

    @property
    def readable(self) -> bool:
        return not _DIGIT.search(self.text)

    @property
    def follows_arrow(self) -> bool:
        return ">" in self.gap and not _NOT_AN_ARROW.search(self.gap)

    @property
    def crossed_out(self) -> bool:
        dash_between_words = not self.gap.strip("-")
        return self.struck or (not dash_between_words and bool(_MINUS.search(self.gap)))


def read_word(text: str, language: Language = ENGLISH) -> str:
    """Reads all of `text` as one word. Gives "" if it has no letters, or a digit among them."""
    pieces = list(_pieces(text, language))
    return _spell(pieces) if all(piece.readable for piece in pieces) else ""


class TypedText:
    """A message, of which no more than `most_words` are read."""

    def __init__(
        self, text: str, most_words: int | None = None, language: Language = ENGLISH
    ) -> None:
        self._fillers = language.fillers
        pieces = _pieces(text, language)
        self._pieces = list(islice(pieces, most_words))
        self.cut_short = next(pieces, None) is not None

    @property
    def word_count(self) -> int:
        return len(self._pieces)

    @property
    def with_digits(self) -> tuple[str, ...]:
        """The words that are skipped, such as B0STON, so that the player can be told why.

        Dropping the digit instead would make another word: 0RANGE is not RANGE.
        """
        return tuple(piece.text for piece in self._pieces if not piece.readable)

    def strokes(
        self,
        knows_phrase: Callable[[str], bool],
        may_be_phrase: Callable[[str], bool],
        longest: int = LONGEST_PHRASE,
    ) -> Iterator[Stroke]:
        """In the order typed.

        Both questions are asked in display form. The second, which may be less sure, is asked only
        about a whole item in a list that has commas, line breaks or the like between its items.
        """
        words = list(_gather_phrases(self._pieces, knows_phrase, may_be_phrase, longest))
        if len(words) > 1:
            words = [word for word in words if word.text not in self._fillers]
        words = list(_without_arrow_bullets(words))

        for index, word in enumerate(words):
            replaces = index > 0 and word.follows_arrow and words[index - 1].readable
            is_replaced = index + 1 < len(words) and words[index + 1].follows_arrow
            if not word.readable:
                continue
            if replaces:
                yield Replace(words[index - 1].text, word.text)
            elif not is_replaced:
                yield CrossOut(word.text) if word.crossed_out else Write(word.text)


def is_a_list(text: str) -> bool:
    """Whether what should be one word is several, parted by commas or the like."""
    return _LIST.search(text) is not None


def words_with_digits(text: str) -> tuple[str, ...]:
    return TypedText(text).with_digits


def _pieces(text: str, language: Language) -> Iterator[_Piece]:
    text = f"\n{text.upper()}" if _ALREADY_TIDY.fullmatch(text) else _tidied(text, language)
    paired_strikes = text.count("~~") // 2 * 2
    strikes = end = 0
    for match in _PIECE.finditer(text):
        gap = text[end : match.start()]
        strikes += gap.count("~~")
        word = match[0][:_LONGEST_PIECE].rstrip("-'.")
        yield _Piece(word, gap, struck=strikes % 2 == 1 and strikes < paired_strikes)
        end = match.end()


def _tidied(text: str, language: Language) -> str:
    text = "\n" + _plain(text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text.replace(" & ", f" {language.and_word} ")


def _gather_phrases(
    pieces: Sequence[_Piece],
    knows_phrase: Callable[[str], bool],
    may_be_phrase: Callable[[str], bool],
    longest: int,
) -> Iterator[_Piece]:
    joins = [piece.readable and bool(_MAY_JOIN.fullmatch(piece.gap)) for piece in pieces]
    is_list, start = not all(joins[1:]), 0
    while start < len(pieces):
        first = pieces[start]
        phrases = [first.text]
        for index in range(start + 1, min(start + longest, len(pieces))):
            if not (first.readable and joins[index]) or len(phrases[-1]) > _LONGEST_PIECE:
                break
            phrases.append(phrases[-1] + _joint(pieces[index]) + pieces[index].text)
        end = start + len(phrases)
        is_item = is_list and not joins[start] and not any(joins[end : end + 1])
        if not (is_item and len(phrases) > 1 and may_be_phrase(phrases[-1])):
            while len(phrases) > 1 and not knows_phrase(phrases[-1]):
                phrases.pop()
        yield _Piece(phrases[-1], first.gap, first.struck)
        start += len(phrases)


def _without_arrow_bullets(words: Sequence[_Piece]) -> Iterator[_Piece]:
    """On a line that begins with an arrow, as "👉boston 👉berlin" does, arrows are bullets."""
    bulleted = False
    for word in words:
        if "\n" in word.gap:
            bulleted = ">" in word.gap.rpartition("\n")[2]
        yield replace(word, gap=word.gap.replace(">", ",")) if bulleted else word


def _spell(pieces: Sequence[_Piece]) -> str:
    return "".join(_joint(piece) + piece.text for piece in pieces).lstrip(". ")


def _joint(piece: _Piece) -> str:
    # Always a space after a full stop, so that no word looks like a web address.
    return ". " if piece.gap.rstrip() == "." else " "


def _plain(text: str) -> str:
    """Upper case, with one character for each kind of dash, quote and arrow, and none unseen."""
    text = "".join(map(_plain_character, text))
    text = _STACKED_ACCENTS.sub(r"\1", text)  # composing a tall stack takes quadratic time
    return _LOOSE_ACCENTS.sub("", unicodedata.normalize("NFC", text))


@lru_cache(maxsize=4096)
def _plain_character(character: str) -> str:
    if character in _LOOK_ALIKES:
        return _LOOK_ALIKES[character]
    if _LOOSE_ACCENTS.match(character):
        return character.upper()
    category = unicodedata.category(character)
    if category in ("Cf", "Lm") or category[0] == "M":
        return ""
    if category == "Pd":
        return "-"
    if category in ("So", "Sm") and _RIGHT_ARROW.match(unicodedata.name(character, "")):
        return ">"
    if category in ("No", "Nl"):  # ① and ², which number a list or a footnote
        return ","
    if category == "So" or category[0] in "CZ":
        return " "
    # Fancy fonts, ligatures and full-width forms become the ordinary characters.
    ordinary = unicodedata.normalize("NFKC", character)
    if ordinary == character:
        # No word of ours has a letter beyond U+FFFF, and Discord may count each as two.
        return character.upper() if character <= "\uffff" else " "
    return "".join(map(_plain_character, ordinary)) if len(ordinary) <= 3 else " "
