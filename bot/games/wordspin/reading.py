"""Reads a message or a form in the light of the spin, which often shows what its writer meant."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.games.wordspin.chat import is_chat, says_done
from bot.games.wordspin.sheets import Sheet
from bot.games.wordspin.spins import Spin
from bot.words import Bar, Category, Referee
from bot.words.own import OwnCategory
from bot.words.typed import (
    LONGEST_PHRASE,
    CrossOut,
    Replace,
    Stroke,
    TypedText,
    Write,
    is_a_list,
    read_word,
    words_with_digits,
)

MOST_WORDS = 20
_LONGEST_TITLE = 12  # words


@dataclass(frozen=True, slots=True)
class Reading:
    """What a player meant, and what had to be left out."""

    strokes: tuple[Stroke, ...] = ()
    done: bool = False
    """It ends by saying "done"."""
    chat: tuple[str, ...] = ()
    with_digits: tuple[str, ...] = ()
    too_many_words: bool = False
    crowded_box: bool = False
    """A box of the form holds what looks meant for several."""


def read_for_sheet(text: str, spin: Spin, sheet: Sheet, referee: Referee) -> Reading:
    typed = TypedText(text, MOST_WORDS, referee.language)
    reader = _Reader(spin, {entry.letters for entry in sheet.entries}, referee, typed.word_count)
    may_be_a_title = spin.table_judges or isinstance(spin.category, OwnCategory)
    longest = _LONGEST_TITLE if may_be_a_title else LONGEST_PHRASE
    strokes = list(typed.strokes(reader.stays_together, reader.may_be_one_answer, longest))

    last = strokes[-1] if strokes and not typed.cut_short else None
    if done := isinstance(last, Write) and says_done(last.word, spin):
        strokes.pop()
    match strokes:
        case [Write(verb), _, *_] if _says_remove(spin.letters_of(verb), spin, referee):
            strokes = [CrossOut(s.word) if isinstance(s, Write) else s for s in strokes[1:]]
    chat = [each for each in strokes if isinstance(each, Write) and reader.is_chat(each.word)]
    return Reading(
        tuple(reader.without_articles(each) for each in strokes if each not in chat),
        done=done,
        chat=tuple(each.word for each in chat),
        with_digits=typed.with_digits,
        too_many_words=typed.cut_short,
    )


def read_form(shown: Sequence[str], boxes: Sequence[str], spin: Spin, referee: Referee) -> Reading:
    """`shown` has the letters that each box was opened with. An unreadable box keeps its word."""
    reader = _Reader(spin, set(shown), referee)
    unreadable = [words_with_digits(box) for box in boxes]
    typed = [
        old if digits else reader.without_article(read_word(box, referee.language))
        for old, box, digits in zip(shown, boxes, unreadable, strict=True)
    ]
    return Reading(
        tuple(_changes(shown, typed, spin)),
        with_digits=tuple(word for digits in unreadable for word in digits),
        crowded_box=any(is_a_list(box) or reader.is_several_answers(box) for box in boxes),
    )


def _says_remove(letters: str, spin: Spin, referee: Referee) -> bool:
    return letters in referee.language.talk.remove and spin.flaw(letters) is not None


def _changes(shown: Sequence[str], typed: Sequence[str], spin: Spin) -> Iterator[Stroke]:
    """Only what the player changed, so that a word sent by DM meanwhile is left alone."""
    were, are = set(shown), set(map(spin.letters_of, typed))
    for old, new in zip(shown, typed, strict=True):
        removed = bool(old) and old not in are
        added = bool(new) and spin.letters_of(new) not in were
        if removed:
            yield Replace(old, new) if added else CrossOut(old)
        elif added:
            yield Write(new)


@dataclass(frozen=True, slots=True)
class _Reader:
    spin: Spin
    written: set[str]
    referee: Referee
    words_typed: int = 0

    def stays_together(self, phrase: str) -> bool:
        if self.referee.knows_phrase(phrase) or self.spin.letters_of(phrase) in self.written:
            return True
        if says_done(phrase, self.spin) or is_chat(phrase, self.spin):
            return True
        if self.spin.table_judges and self.may_be_one_answer(phrase):
            # BATMAN BAMBI is two answers, but BEAUTY AND THE BEAST is one.
            words = self.referee.language.words_of(phrase)
            return not all(word.startswith(self.spin.first) for word in words)
        if (rest := self.referee.without_article(phrase)) != phrase:
            return " " not in rest or self.stays_together(rest)
        # BOSTON PARIS is an answer and a slip, but JOE BIDEN can lose nothing by being joined.
        if not (
            self.spin.flaw(self.referee.language.words_of(phrase)[0])
            and self.may_be_one_answer(phrase)
        ):
            return False
        return len(phrase.split()) == self.words_typed or not self._is_a_word_then_a_name(phrase)

    def _is_a_word_then_a_name(self, phrase: str) -> bool:
        """Among other words, BIN LONDON is likelier two tries than one."""
        words = self.referee.language.words_of(phrase)
        first, last = words[0], words[-1]
        return (
            self.referee.bar(last) is Bar.PROPER_NOUN
            and self.referee.bar(first) is None
            and Category.NAME not in self.referee.rule(first).categories
        )

    def may_be_one_answer(self, phrase: str) -> bool:
        """An unlisted name or compound, whose later words cannot be answers of their own."""
        phrase = self.referee.without_article(phrase)
        words, done = self.referee.language.words_of(phrase), self.referee.language.talk.done
        if self.spin.table_judges:
            return not (self.spin.flaw(self.spin.letters_of(phrase)) or words[-1] in done)
        return (
            not self.spin.flaw(self.spin.letters_of(phrase))
            and not any(word.startswith(self.spin.first) or word in done for word in words[1:])
            # A ruling on unlisted words is slow, and several together are seldom an answer.
            and sum(self.referee.bar(word) is Bar.UNKNOWN for word in words) <= 1
            and self.referee.rule(phrase).spelt
        )

    def is_chat(self, phrase: str) -> bool:
        if not is_chat(phrase, self.spin):
            return False
        if self.spin.table_judges:  # HOLD ON is a song
            return self.spin.flaw(self.spin.letters_of(phrase)) is not None
        is_known = self.referee.knows_phrase(phrase)
        return not (is_known and self.referee.is_in(phrase, self.spin.category))

    def is_several_answers(self, box: str) -> bool:
        words = self.referee.language.words_of(box)
        each_fits = len(words) > 1 and not any(map(self.spin.flaw, words))
        return each_fits and not (self.spin.table_judges or self.referee.knows_phrase(box))

    def without_articles(self, stroke: Stroke) -> Stroke:
        if isinstance(stroke, Replace):
            return Replace(self.without_article(stroke.old), self.without_article(stroke.new))
        return type(stroke)(self.without_article(stroke.word))

    def without_article(self, word: str) -> str:
        if self.spin.letters_of(word) in self.written:
            return word
        word = self.referee.with_umlauts(self.referee.without_article(word))
        # THE HAGUE may start with T, or with H as it does in an atlas.
        rest = word.removeprefix(self.referee.language.article_in(word))
        return (
            word
            if word.startswith(self.spin.first) or self.spin.flaw(self.spin.letters_of(rest))
            else rest
        )
