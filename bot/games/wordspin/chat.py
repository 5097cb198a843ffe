"""Tells talk from answers: HOLD ON starts with H and ends in N, but nobody means it as a word."""

from collections.abc import Sequence

from bot.games.wordspin.spins import Spin
from bot.words import LANGUAGES
from bot.words.language import Talk


def is_chat(phrase: str, spin: Spin) -> bool:
    """Two or more words of small talk, unless each would do as an answer. A hyphen is no chat."""
    if len(typed := phrase.split()) < 2:
        return False
    language, words = LANGUAGES[spin.language], [spin.letters_of(word) for word in typed]
    return (
        _is_small_talk(words, language.talk)
        and sum(word not in language.articles for word in words) > 1
        and any(spin.flaw(word) for word in words if word not in language.fillers)
    )


def says_done(phrase: str, spin: Spin) -> bool:
    """DONE on its own is a word, under a spin that it fits."""
    letters, talk = spin.letters_of(phrase), LANGUAGES[spin.language].talk
    return letters in talk.says_done and (letters not in talk.done or bool(spin.flaw(letters)))


def _is_small_talk(words: Sequence[str], talk: Talk) -> bool:
    return all(
        word in talk.small_talk or (word in talk.done and before in talk.undoes_done)
        for before, word in zip(["", *words], words, strict=False)
    )
