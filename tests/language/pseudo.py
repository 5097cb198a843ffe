"""A made-up language, in which English that bypasses the catalogue stands out.

with speaking(pseudo_language()):
    assert english_left(text_of(card), allowed=["Ada"]) == []
"""

import math
import re
from gettext import NullTranslations
from string import ascii_letters

from babel import Locale

from bot.catalogue import Catalogue

GROWTH = 0.4

# Both of the pictures' fonts have all of these, and most are about as wide as the letter replaced.
_ACCENTED = dict(
    zip(ascii_letters, "áþçðéƒäêíïèłœñóôøüšòúùæëýžÁÞÇÐÉËÄÊÍÏÈŁŒÑÓÔØÜŠÒÚÙÆŸÝŽ", strict=True)
)
_CODE = r"```.*?```|``.+?``|(?<!\\)`[^`]+`"
_MARK = r"<(?:t:|@|#|/|a?:|id:)[^<>]*>"  # a time, mention, channel, command or custom emoji
_LINK = r"https?://[^\s<>)]+"
_NOT_PROSE = re.compile(f"{_CODE}|{_MARK}|{_LINK}", re.DOTALL)
_KEPT = re.compile(rf"(\{{\{{|\}}\}}|\{{[^{{}}]*\}}|{_NOT_PROSE.pattern})", re.DOTALL)


def rewritten(sentence):
    """Accents every letter of the prose, and repeats letters evenly to make it 40% longer."""
    parts = _KEPT.split(sentence)
    prose = "".join(parts[::2])
    letters = sum(character in _ACCENTED for character in prose)
    extra = math.ceil(GROWTH * len(prose))
    repeats = (1 + (n + 1) * extra // letters - n * extra // letters for n in range(letters))
    parts[::2] = [
        re.sub("[A-Za-z]", lambda letter: _ACCENTED[letter[0]] * next(repeats), part)
        for part in parts[::2]
    ]
    return "".join(parts)


class PseudoTranslations(NullTranslations):
    def __init__(self, lengths):
        super().__init__()
        self._lengths = lengths
        self.asked = set()
        """Each sentence asked for, as the template's ids are: a plural is (one, many)."""

    def gettext(self, message):
        self.asked.add(message)
        return self._padded(rewritten(message), message)

    def ngettext(self, msgid1, msgid2, n):
        self.asked.add((msgid1, msgid2))
        return self._padded(rewritten(msgid1 if n == 1 else msgid2), msgid1)

    def _padded(self, text, sentence):
        return text.ljust(self._lengths.get(sentence, 0), "í")


def pseudo_language(lengths=None):
    """Its lists, numbers and dates are Russian, which has no ASCII letters either.

    `lengths` gives the least for each sentence.
    """
    return Catalogue(Locale("ru"), PseudoTranslations(lengths or {}))


def english_left(text, allowed=()):
    """The runs of ASCII letters that are not in capitals, as the games' words and letters are.

    Code spans, Discord's marks, links and the names in `allowed` do not count.
    """
    text = _NOT_PROSE.sub(" ", text)
    for name in sorted(filter(None, allowed), key=len, reverse=True):
        perhaps_escaped = r"\\?".join(map(re.escape, name))
        text = re.sub(rf"(?<![A-Za-z]){perhaps_escaped}(?![A-Za-z])", " ", text)
    return [run for run in re.findall("[A-Za-z]+", text) if not run.isupper()]
