"""Measures the referee against people's answers: python -m benchmarks.referee ANSWERS.tsv ...

Each file is tab-separated, with the columns `word`, `label` and `agreed`. A label is a category,
`none` (a real, abstract word) or `misspelt`. Only rows whose `agreed` is 1 are counted. A column
`people`, of how many gave each answer, adds weighted figures. Each further category that has
answers in any of the files gets a row. With --language, the answers are in that language.
"""

import argparse
import csv
import random
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from benchmarks import referee_padding
from benchmarks.padding import inventions
from bot.words import (
    ENGLISH,
    LANGUAGES,
    MAX_LETTERS,
    Category,
    Language,
    MoreCategory,
    Referee,
    RefereedCategory,
)
from bot.words.lexicon import load_lexicon
from bot.words.spelling import PROVIDERS, EnchantMissing, Speller

Answers = dict[str, dict[str, int]]  # by label, how many people gave each word

_PLURALS = {
    Category.NAME: "names",
    Category.PLACE: "places",
    Category.OBJECT: "objects",
    Category.CREATURE: "creatures",
    Category.FOOD: "food and drink",
}


class Targets(NamedTuple):
    """In percent, but for the last three. The first five are named as the categories are."""

    name: float = 90
    place: float = 90
    object: float = 90
    creature: float = 93
    food: float = 88
    spelt: float | None = None
    abstract: float = 4
    misspelt: float = 4
    seconds: float = 1
    megabytes_of_memory: float = 60
    megabytes_on_disk: float = 6


_TARGETS = {
    "en": Targets(88, 94.6, 92.5, 94, 92, 99, 1.5, 2.5, 0.6, 70, 10),
    "pt": Targets(food=82, misspelt=6),
}
_MORE_RECOGNISED = 93
_HOLD_NOUNS = {
    MoreCategory.JOB,
    MoreCategory.SPORT,
    MoreCategory.CLOTHING,
    MoreCategory.PLANT,
    MoreCategory.BODY,
}
_RUNS = 5
_INVENTIONS_OF_EACH_SORT = 1000
_LOAD_IN_A_NEW_PROCESS = """
import sys, time, psutil
from bot.words import load_referee
process = psutil.Process()
memory, clock = process.memory_info().rss, time.process_time()
load_referee(sys.argv[1])
print(time.process_time() - clock, (process.memory_info().rss - memory) / 1e6)
"""


class Figure(NamedTuple):
    measure: str
    value: float
    unit: str
    target: float | None
    at_most: bool
    misses: tuple[str, ...] = ()

    def row(self) -> str:
        if self.target is None:
            return f"| {self.measure} | {self.value:.2f}{self.unit} | | |"
        met = self.value <= self.target if self.at_most else self.value >= self.target
        target = f"at {'most' if self.at_most else 'least'} {self.target:g}{self.unit}"
        verdict = "met" if met else "MISSED"
        return f"| {self.measure} | {self.value:.2f}{self.unit} | {target} | {verdict} |"


def read_answers(*paths: Path) -> Answers:
    answers: Answers = defaultdict(dict)
    for path in paths:
        for row in _agreed_rows(path):
            answers[row["label"].strip()][row["word"]] = int(row.get("people") or 0)
    if missing := [label for label in (*Category, "none", "misspelt") if label not in answers]:
        raise ValueError(f"no agreed rows are labelled {', '.join(missing)}")
    return answers


def _agreed_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as lines:
        rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
        if not {"word", "label", "agreed"} <= set(rows.fieldnames or ()):
            raise ValueError(f"{path} needs the tab-separated columns word, label and agreed")
        return [row for row in rows if row["agreed"].strip() == "1"]


def accuracy(referee: Referee, answers: Answers) -> Iterator[Figure]:
    targets = _TARGETS.get(referee.language.code, Targets())
    rulings = {word: referee.rule(word) for words in answers.values() for word in words}

    def figure(
        measure: str, words: Collection[str], wrong: list[str], target: float | None, at_most: bool
    ) -> Figure:
        errors = 100 * len(wrong) / len(words)
        value = errors if at_most else 100 - errors
        return Figure(f"{measure} (of {len(words):,})", value, "%", target, at_most, tuple(wrong))

    for category, plural in _PLURALS.items():
        target = getattr(targets, category)
        wrong = [word for word in answers[category] if category not in rulings[word].categories]
        yield figure(f"{plural} recognised", answers[category], wrong, target, at_most=False)
    # A name that is not recognised is not spelt either, and is counted above.
    labels = answers.keys() - {"name", "misspelt", *MoreCategory}
    real = [word for label in labels for word in answers[label]]
    wrong = sorted(word for word in real if not rulings[word].spelt)
    yield figure(
        "real words, names apart, accepted as spelt", real, wrong, targets.spelt, at_most=False
    )
    wrong = [word for word in answers["none"] if rulings[word].categories - {Category.NAME}]
    measure = "abstract words put in a category other than Names"
    yield figure(measure, answers["none"], wrong, targets.abstract, at_most=True)
    wrong = [word for word in answers["misspelt"] if rulings[word].spelt]
    yield figure(
        "misspellings accepted", answers["misspelt"], wrong, targets.misspelt, at_most=True
    )
    further = [category for category in MoreCategory if category in answers]
    for more in further:
        wrong = [word for word in answers[more] if more not in rulings[word].more]
        yield figure(f"{more} recognised", answers[more], wrong, _MORE_RECOGNISED, at_most=False)
    if further:
        wrong = [word for word in answers["none"] if rulings[word].more & _HOLD_NOUNS]
        measure = "abstract words put in job, sport, clothing, plant or body"
        yield figure(measure, answers["none"], wrong, 3, at_most=True)


def weighted_recall(referee: Referee, answers: Answers) -> Iterator[Figure]:
    for category, plural in _PLURALS.items():
        given = answers[category]
        if people := sum(given.values()):
            right = sum(given[word] for word in given if category in referee.rule(word).categories)
            measure = f"{plural} recognised, weighted by people (of {people:,})"
            yield Figure(measure, 100 * right / people, "%", None, at_most=False)


def strays(referee: Referee, answers: Answers) -> Iterator[Figure]:
    """A ceiling on the wrong rulings, since a word such as TURKEY is rightly in several."""
    for category, plural in _PLURALS.items():
        others = {word for label in Category for word in answers[label]} - {*answers[category]}
        wrong = sorted(word for word in others if category in referee.rule(word).categories)
        measure = f"answers from other categories put among {plural} (of {len(others):,})"
        yield Figure(measure, 100 * len(wrong) / len(others), "%", None, True, tuple(wrong))


def padding(referee: Referee, of_each_sort: int, *, more: bool = False) -> Iterator[Figure]:
    """An invention is accepted if it is in its category either with its spaces or without."""
    accepted: dict[str, list[str]] = defaultdict(list)
    for sort, text, category in inventions(referee, of_each_sort, more=more):
        rulings = map(referee.rule, (text, text.replace(" ", "")))
        accepted[sort] += [text] if any(each.is_in(category) for each in rulings) else []
    for sort, passed in accepted.items():
        share = 100 * len(passed) / of_each_sort
        measure = f"padding accepted{' in the further categories' * more}: {sort}"
        yield Figure(measure, share, "%", 5, True, tuple(passed))


def invented_compounds(referee: Referee, of_each_sort: int) -> Iterator[Figure]:
    """Padding in another language. With no spaces, German's are its joined compounds."""
    accepted: dict[str, list[str]] = defaultdict(list)
    for sort, text, category in referee_padding.inventions(referee, of_each_sort):
        rulings = map(referee.rule, (text, text.replace(" ", "")))
        accepted[sort] += [text] if any(each.is_in(category) for each in rulings) else []
    for sort, passed in accepted.items():
        measure = f"invented compounds accepted, spaced or joined: {sort} (of {of_each_sort:,})"
        yield Figure(measure, 100 * len(passed) / of_each_sort, "%", 10, True, tuple(passed))


def spacing(referee: Referee, of_each_sort: int) -> Figure:
    """Spaces should not count, but a joined phrase can be hard to tell from a misspelling."""
    texts = [each.text for each in inventions(referee, of_each_sort)]
    spelt = [text for text in texts if referee.rule(text).spelt]
    wrong = [text for text in spelt if not referee.rule(text.replace(" ", "")).spelt]
    measure = f"padding spelt right with its spaces but not without (of {len(spelt):,})"
    return Figure(measure, 100 * len(wrong) / len(spelt), "%", None, True, tuple(wrong))


def speed_on_junk(referee: Referee) -> Figure:
    """Random letters, as one word or several, up to the most that a sheet takes."""
    rng = random.Random(0)
    junk = [
        "".join(rng.choices(ascii_uppercase + spaces, k=length))
        for length in range(3, MAX_LETTERS + 1)
        for spaces in ("", "     ") * 25
    ]
    times = sorted(_best_time(referee.rule, [text]) for text in junk)
    slow = 1000 * times[len(times) * 99 // 100]
    return Figure("a ruling's time on junk, 99th percentile", slow, " ms", 0.2, at_most=True)


def speed(referee: Referee, answers: Answers, provider: str) -> Figure:
    import enchant

    broker = enchant.Broker()
    broker.set_ordering("en_US", provider)
    words = [word for words in answers.values() for word in words]
    ratio = _best_time(referee.rule, words) / _best_time(broker.request_dict("en_US").check, words)
    return Figure("a ruling's time, against one bare pyenchant check", ratio, "×", 3, at_most=True)


def _best_time(judge: Callable[[str], object], words: list[str]) -> float:
    times = []
    for _ in range(_RUNS):
        start = time.process_time()
        for word in words:
            judge(word)
        times.append(time.process_time() - start)
    return min(times)


def footprint(language: Language) -> Iterator[Figure]:
    """Of the referee as the bot loads it: with Enchant's dictionaries, if they are installed."""
    command = [sys.executable, "-c", _LOAD_IN_A_NEW_PROCESS, language.code]
    *_, seconds, memory, disk = _TARGETS.get(language.code, Targets())
    runs = [subprocess.check_output(command, text=True).split() for _ in range(_RUNS)]
    yield Figure("load time", min(float(run[0]) for run in runs), " s", seconds, at_most=True)
    yield Figure("memory", max(float(run[1]) for run in runs), " MB", memory, at_most=True)
    size = len(language.lexicon.read_bytes())
    yield Figure("size in the repository", size / 1e6, " MB", disk, at_most=True)


def fair_spins(referee: Referee, category: RefereedCategory) -> int:
    return sum(
        len(referee.answers(first, other, category)) >= 5
        for first in referee.language.alphabet
        for other in referee.language.alphabet
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.referee", description=__doc__)
    parser.add_argument("answers", type=Path, nargs="+")
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH.code)
    parser.add_argument("--provider", choices=[*PROVIDERS, "none"], default=PROVIDERS[0])
    parser.add_argument("--misses", action="store_true", help="list the wrong rulings too")
    parser.add_argument("--no-footprint", dest="footprint", action="store_false", help="quicker")
    options = parser.parse_args()
    language = LANGUAGES[options.language]
    try:
        answers = read_answers(*options.answers)
        speller = None if options.provider == "none" else Speller([options.provider], language)
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot read the answers: {error}")
    except EnchantMissing as missing:
        sys.exit(f"{missing}. Measure without it by adding --provider none.")
    if speller and options.provider not in speller.source:
        sys.exit(f"Enchant has no {language.english_name} dictionary from {options.provider}.")

    referee = Referee(load_lexicon(language), speller)
    figures = [*accuracy(referee, answers), *weighted_recall(referee, answers)]
    figures += strays(referee, answers)
    if language is ENGLISH:
        figures += padding(referee, _INVENTIONS_OF_EACH_SORT)
        figures += padding(referee, _INVENTIONS_OF_EACH_SORT, more=True)
        figures += [spacing(referee, _INVENTIONS_OF_EACH_SORT), speed_on_junk(referee)]
        figures += [speed(referee, answers, options.provider)] if speller else []
    else:
        figures += invented_compounds(referee, _INVENTIONS_OF_EACH_SORT)
    figures += footprint(language) if options.footprint else ()
    print(f"Spelling from {referee.spelling_source}\n")
    print("| Measure | Result | Target | |\n|---|---|---|---|")
    print(*(figure.row() for figure in figures), sep="\n")
    counts = ", ".join(f"{each} {fair_spins(referee, each)}" for each in language.categories)
    pairs = len(language.alphabet) ** 2
    print(f"\nPairs of letters, of {pairs}, with five or more familiar answers: {counts}")
    for figure in figures if options.misses else ():
        if figure.misses:
            print(f"\n{figure.measure}: {', '.join(figure.misses)}")


if __name__ == "__main__":
    main()
