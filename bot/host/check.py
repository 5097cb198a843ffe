"""`wordspin check`: the referee's ruling on words, read just as a game reads them."""

import json
from collections.abc import Iterable

from bot.words import REFEREED_CATEGORIES, Bar, Category, MoreCategory, load_referee
from bot.words.referee import Referee
from bot.words.typed import read_word

LONGEST_LINE = 200

_BARS = {
    Bar.PROPER_NOUN: "a proper noun",
    Bar.ABBREVIATION: "an abbreviation",
    Bar.AFFIX: "a prefix or a suffix",
    Bar.PUNCTUATED: "needs a hyphen, an apostrophe or a space",
    Bar.UNKNOWN: "not in the dictionary",
}


def check(lines: Iterable[str], *, as_json: bool, language: str = "en") -> None:
    """Prints one line for each line that is not blank."""
    referee = load_referee(language)
    report = _as_json if as_json else _as_sentence
    for line in lines:
        if typed := line.strip():
            print(report(referee, typed), flush=True)


def _word_in(referee: Referee, typed: str) -> str:
    return read_word(typed, referee.language) if len(typed) <= LONGEST_LINE else ""


def _as_json(referee: Referee, typed: str) -> str:
    ruling = referee.rule(_word_in(referee, typed))
    return json.dumps(
        {
            "word": typed,
            "spelt": ruling.spelt,
            "categories": [category for category in Category if category in ruling.categories],
            "dictionary": ruling.dictionary,
            "more": [category for category in MoreCategory if category in ruling.more],
        }
    )


def _as_sentence(referee: Referee, typed: str) -> str:
    if len(typed) > LONGEST_LINE:
        return f"{typed[:20]!r}...: too long. Give one word a line."
    if not (word := _word_in(referee, typed)):
        return f"{typed!r}: not a word. A word has letters, and no digits."
    ruling = referee.rule(word)
    if not ruling.spelt:
        if (bar := referee.bar(word)) in (Bar.ABBREVIATION, Bar.AFFIX):
            return f"{word}: not a word, but {_BARS[bar]}."
        likely = referee.likely_word(word)
        return f"{word}: not spelt right." + (f" Did you mean {likely}?" if likely else "")

    categories = ", ".join(each for each in REFEREED_CATEGORIES.values() if ruling.is_in(each))
    descriptions = [referee.describe(word, category) for category in (None, *sorted(ruling.more))]
    known_as = ", ".join(dict.fromkeys(filter(None, ", ".join(descriptions).split(", "))))
    if ruling.guessed:
        known_as = "real words, but not one that I know: in a game, appeal it if it's real"
    barred_as = _BARS[referee.bar(word) or Bar.UNKNOWN]
    facts = [
        "spelt right",
        (categories or "no category") + (f" ({known_as})" if known_as else ""),
        "allowed in Full Circle" if ruling.dictionary else f"barred from Full Circle ({barred_as})",
    ]
    if ruling.offensive:
        facts.append("masked by the family filter")
    return f"{word}: {'; '.join(facts)}."
