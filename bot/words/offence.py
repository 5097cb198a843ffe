"""Slurs and obscenities in text that is not itself a listed word."""

import re

from bot.words.letters import letters_of, words_of
from bot.words.lexicon import Lexicon

_DISGUISES = str.maketrans("013457@$!", "OIEASTASI")
_NOTHING = "(?!)"


class OffenceFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        # Each letter may be drawn out, as in "shiiit".
        drawn_out = (
            re.sub(r"(.)\1*", lambda run: f"{run[1]}{{{len(run[0])},}}", fragment)
            for fragment in lexicon.offensive_fragments
        )
        self._fragments = re.compile("|".join(filter(None, drawn_out)) or _NOTHING)

    def in_word(self, letters: str) -> bool:
        """Only unlisted words are searched for fragments, which is why SCUNTHORPE is safe."""
        if entry := self._lexicon.find(letters):
            return entry.ruling.offensive
        return self._fragments.search(letters) is not None

    def in_text(self, text: str) -> bool:
        """Whether any word of `text` offends, also with digits and signs read as letters."""
        for reading in {text, text.translate(_DISGUISES)}:
            whole = self._lexicon.find(letters_of(reading))
            if (whole and whole.ruling.offensive) or any(map(self.in_word, words_of(reading))):
                return True
        return False
