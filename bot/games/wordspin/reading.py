"""Reads a message in the light of the spin, which often shows what its writer meant."""

from collections.abc import Sequence

from bot.games.wordspin.sheets import Sheet
from bot.games.wordspin.spins import Spin
from bot.words import Referee, letters_of
from bot.words.letters import words_of
from bot.words.typed import CrossOut, Stroke, Write, read_message

_CROSS_OUT = frozenset({"REMOVE", "DELETE"})
_DONE = frozenset({"DONE", "IMDONE", "IAMDONE", "ALLDONE"})


def read_for_sheet(text: str, spin: Spin, sheet: Sheet, referee: Referee) -> tuple[Stroke, ...]:
    written = {entry.letters for entry in sheet.entries}

    def may_be_one_answer(phrase: str) -> bool:
        """An unlisted name or compound, whose later words cannot be answers of their own."""
        _, *later = words_of(phrase)
        return (
            not spin.flaw(letters_of(phrase))
            and not any(word.startswith(spin.first) for word in later)
            and bool(referee.rule(phrase).categories)
        )

    def stays_together(phrase: str) -> bool:
        if referee.knows_phrase(phrase) or letters_of(phrase) in written:
            return True
        # BOSTON PARIS is an answer and a slip, but JOE BIDEN can lose nothing by being joined.
        return spin.flaw(words_of(phrase)[0]) is not None and may_be_one_answer(phrase)

    strokes = read_message(text, stays_together, may_be_one_answer)
    match strokes:
        case [Write(verb), _, *_] if verb in _CROSS_OUT and spin.flaw(verb):
            return tuple(CrossOut(s.word) if isinstance(s, Write) else s for s in strokes[1:])
    return strokes


def says_done(strokes: Sequence[Stroke], spin: Spin) -> bool:
    """Typing it does what the button does, unless DONE is a word for this spin."""
    words = [stroke.word for stroke in strokes if isinstance(stroke, Write)]
    said = letters_of("".join(words))
    return len(words) == len(strokes) and said in _DONE and spin.flaw("DONE") is not None


def holds_several_answers(box: str, spin: Spin, referee: Referee) -> bool:
    """Whether what was typed in one box of the form looks meant for several."""
    words = words_of(box)
    return len(words) > 1 and not any(map(spin.flaw, words)) and not referee.knows_phrase(box)
