"""Reads the bot's text by what it means, so that rewording a sentence breaks no test.

While a test runs, `listening` notes what the real wording functions were given and what they made
of it. A `Text` then tells which of those it holds.
"""

import inspect
import re
import sys
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from gettext import NullTranslations
from typing import NamedTuple
from unittest.mock import patch

from bot.catalogue import ENGLISH
from bot.games.wordspin.reading import Reading
from cogs.table.announcements import notice_line
from cogs.table.endings import ending_status
from cogs.table.refusals import explain
from cogs.table.wording import unrated_line
from cogs.wordspin.wording import notes_on
from tests.language.pseudo import rewritten

_WATCHED = (explain, notice_line, ending_status, unrated_line, notes_on)
# Programs and screen readers rely on these parts of `status` and `stats`.
_FIXED = re.compile(r"(\bspace \{\w+\}|\{\w+\} points?\b|\b(?:Wins|Winner|Tiles|Last word|Turn):)")

_calls = defaultdict(list)
"""By function: what it made, and from which arguments."""
_sentences = []


class Said(NamedTuple):
    text: str
    sentence: str
    facts: dict


def plain(text):
    """Without its bold and italics."""
    return re.sub(r"(?<!\\)\*", "", text)


class Text(str):
    @property
    def refused(self):
        """The `Reason` that it gives for a refusal, or None."""
        return next((call["refusal"].reason for call in self._made_by(explain)), None)

    @property
    def ending(self):
        """The `EndReason` that it gives. None for a win, which needs no reason."""
        return next((call["game"].ending.reason for call in self._made_by(ending_status)), None)

    @property
    def unrated(self):
        """The `Unrated` reason that it gives, or None."""
        return next((call["game"].unrated for call in self._made_by(unrated_line)), None)

    @property
    def notices(self):
        """A (name, `Happening`) for each change of seats that it tells of."""
        meanings = {
            plain(line): (call["game"].last_seat_of(notice.player).name, notice.happening)
            for line, call in _calls[notice_line]
            for notice in [call["notice"]]
        }
        return [meanings[line] for line in self.splitlines() if line in meanings]

    @property
    def rejected(self):
        """The `Flaw` or `Conflict` that it gives for each word that was not written."""
        return {
            rejection.word: rejection.cause
            for _, call in _calls[notes_on]
            for rejection in call["rejections"]
            for note in notes_on(**{**call, "reading": Reading(), "rejections": [rejection]})
            if plain(note) in self
        }

    def says(self, sentence, **facts):
        """Whether it holds a sentence from a table in the source, with at least these facts."""
        return any(
            said.sentence == sentence and facts.items() <= said.facts.items()
            for said in self._said()
        )

    def facts(self, name):
        """The values that its sentences give to the placeholder `{name}`, in order, as text."""
        places = {
            found.start(): plain(str(said.facts[name]))
            for said in self._said()
            if f"{{{name}}}" in said.sentence
            for found in re.finditer(rf"(?<!\w){re.escape(said.text)}(?!\w)", self)
        }
        return [places[start] for start in sorted(places)]

    @property
    def numbers(self):
        """Its whole numbers, in order, apart from those in mentions and times."""
        return [int(each) for each in re.findall(r"\b\d+\b", re.sub(r"<[^<>]*>", "", self))]

    def line(self, word):
        """Its one line that has this name, mention or player's word."""
        found = [line for line in self.splitlines() if word in line]
        assert len(found) == 1, f"{len(found)} lines have {word!r} in:\n{self}"
        return Text(found[0])

    def _said(self):
        return [said for said in _sentences if said.text in self]

    def _made_by(self, function):
        """The arguments of each call whose result is here, newest first."""
        return [call for made, call in reversed(_calls[function]) if made and plain(made) in self]


def reworded(sentence):
    parts = _FIXED.split(sentence)
    parts[::2] = map(rewritten, parts[::2])
    return "".join(parts)


@contextmanager
def listening(*, reword):
    with ExitStack() as patches:
        patches.enter_context(patch.object(ENGLISH.translations, "_fallback", _Listener(reword)))
        for function in _WATCHED:
            for module in _importers_of(function):
                patches.enter_context(patch.object(module, function.__name__, _watched(function)))
        yield


def forget_what_was_said():
    _calls.clear()
    _sentences.clear()


def _importers_of(function):
    modules = [module for name, module in sys.modules.items() if name.startswith("cogs.")]
    return [module for module in modules if vars(module).get(function.__name__) is function]


def _watched(function):
    signature = inspect.signature(function)

    def watched(*arguments, **keywords):
        made = function(*arguments, **keywords)
        _calls[function].append((made, signature.bind(*arguments, **keywords).arguments))
        return made

    return watched


class _Sentence(str):
    """Notes the facts that the catalogue fills it with."""

    def format_map(self, facts):
        text = super().format_map(facts)
        _sentences.append(Said(plain(text), self.source, facts))
        return text


class _Listener(NullTranslations):
    def __init__(self, reword):
        super().__init__()
        self._reword = reword

    def gettext(self, message):
        sentence = _Sentence(reworded(message) if self._reword else message)
        sentence.source = message
        return sentence

    def ngettext(self, msgid1, msgid2, n):
        return self.gettext(msgid1 if n == 1 else msgid2)
