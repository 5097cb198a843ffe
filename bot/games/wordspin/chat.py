"""Tells talk from answers: HOLD ON starts with H and ends in N, but nobody means it as a word."""

from collections.abc import Sequence

from bot.games.wordspin.spins import Spin
from bot.words import letters_of
from bot.words.typed import FILLERS

_ARTICLES = frozenset({"A", "AN", "THE"})
_SMALL_TALK = frozenset(
    """
    A AN THE AND OR OF TO FOR ON UP IN OUT AT SO TOO VERY MUCH MORE NOT NO YES YEAH YEP NOPE
    I IM IVE ILL ME MY YOU YOURE YOUR U WE US IT ITS THIS THAT THATS THERE HERE ALL EVERYONE GUYS
    AM IS ARE WAS BE DO DOES DID DONT DOESNT DIDNT CAN CANT HAVE GOT GET LET LETS GO GOING COME
    WHAT WHATS WHO WHY HOW WHEN WHERE NOW YET STILL JUST AGAIN ALMOST NEARLY ALREADY REALLY
    HOLD HANG WAIT GIVE GIMME ONE SEC SECOND SECS MINUTE MIN MOMENT TIME LEFT RIGHT BACK READY
    THANK THANKS PLEASE SORRY EXCUSE HELP HELLO HI HEY BYE SEE LATER MORNING EVENING NIGHT
    GOOD GREAT NICE BAD BEST WELL HARD TOUGH EASY LUCK FUN GAME JOB TRY PLAYED FAIR ENOUGH WAY
    THINK THINKING KNOW IDEA CLUE NOTHING ANYTHING NEVER MIND STUCK SURE WORRIES PROBLEM
    OH OK OKAY OOPS UGH HMM WOW LOL HAHA OMG GOD GOSH DEAR
    """.split()  # noqa: SIM905
)
_SAYS_DONE = frozenset({"DONE", "IMDONE", "IAMDONE", "ALLDONE", "OKDONE", "OKIMDONE"})
_UNDOES_DONE = frozenset({"NOT", "ALMOST", "NEARLY", "WELL", "YOU", "U"})


def is_chat(phrase: str, spin: Spin) -> bool:
    """Two or more words of small talk, unless each would do as an answer. A hyphen is no chat."""
    words = [letters_of(word) for word in phrase.split()]
    return (
        _is_small_talk(words)
        and sum(word not in _ARTICLES for word in words) > 1
        and any(spin.flaw(word) for word in words if word not in FILLERS)
    )


def says_done(phrase: str, spin: Spin) -> bool:
    """DONE on its own is a word, under a spin that it fits."""
    letters = letters_of(phrase)
    return letters in _SAYS_DONE and (letters != "DONE" or spin.flaw(letters) is not None)


def _is_small_talk(words: Sequence[str]) -> bool:
    return all(
        word in _SMALL_TALK or (word == "DONE" and before in _UNDOES_DONE)
        for before, word in zip(["", *words], words, strict=False)
    )
