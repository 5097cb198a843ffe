"""A crowd's reveal: the best sheets, and the words most worth a look."""

from collections import Counter
from collections.abc import Sequence

from bot.catalogue import number, plural, say
from bot.games.wordspin.judging import MarkedWord
from cogs.kit.text import how_many_fit, lines
from cogs.wordspin.revealed import Detail, Revealed

_BEST_SHEETS = 5
_MOST_IN_A_GROUP = 5
_ROOM_FOR_A_GROUP = 120


def digest(revealed: Revealed) -> tuple[list[str], list[str]]:
    """Its blocks of text, and the letters of the words in them, the doubtful ones first."""
    game, marks = revealed.game, revealed.marks
    written = [word for words in marks.values() for word in words]
    writers = Counter(word.letters for word in written)
    best = [sheet for sheet in revealed.ranked()[:_BEST_SHEETS] if revealed.points(sheet)]
    on_best = dict.fromkeys(word.letters for sheet in best for word in marks[sheet.player])
    # Of a word that is on several sheets, the one that scores most is kept.
    by_letters = {word.letters: word for word in sorted(written, key=lambda word: word.points)}
    words = [word for word in by_letters.values() if not word.judgement.masked]
    words.sort(key=lambda word: (-writers[word.letters], -word.points, -len(word.letters)))

    overruled = [word for word in words if word.judgement != game.round.rulings[word.letters]]
    doubtful = [w for w in words if _is_doubtful(w) and w not in overruled]
    popular = [word for word in words if word.points and writers[word.letters] > 1]
    original = [word for word in words if word.original and word.letters not in on_best]
    noted: list[str] = []

    def group(heading: str, words: Sequence[MarkedWord]) -> str:
        def item(word: MarkedWord) -> str:
            shown, count = revealed.word(word, Detail.BARE), writers[word.letters]
            return f"{shown}\u00a0×{number(count)}" if count > 1 else shown

        items = [item(word) for word in words[:_MOST_IN_A_GROUP]]
        items = items[: how_many_fit(items, _ROOM_FOR_A_GROUP) or 1]
        noted.extend(word.letters for word in words[: len(items)])
        return lines(heading, " ".join(items)) if items else ""

    groups = [
        group(say("🤔 **Words that I do not know**"), doubtful),
        group(say("🗳️ **Changed by vote**"), overruled),
        group(say("📣 **Most written**"), popular),
        group(
            say("💎 **No other team had**") if game.teams else say("💎 **Nobody else had**"),
            original,
        ),
    ]
    totals = plural(
        "{count} sheet. Different words: {different}.",
        "{count} sheets. Different words: {different}.",
        len(marks),
        different=number(len(writers)),
    )
    leaders = [revealed.sheet(sheet, Detail.BARE) for sheet in best]
    blocks = [
        lines(totals, *revealed.team_moves().values()),
        lines(say("🏅 **Best this round**"), *leaders) if leaders else "",
        *groups,
        revealed.key(),
    ]
    return blocks, list(dict.fromkeys([*noted, *on_best]))


def _is_doubtful(word: MarkedWord) -> bool:
    return not word.judgement.spelt or word.judgement.guessed
