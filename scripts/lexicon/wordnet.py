"""Reads WordNet's database files: synsets, their links, and how often each sense is used."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
_SENSE_KEY_TYPES = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_ADJECTIVE_POSITION = re.compile(r"\(\w+\)$")


@dataclass(eq=False)
class Synset:
    part_of_speech: str
    file_number: int  # the lexicographer's file, a coarse kind such as "animals"
    lemmas: list[str]
    parents: list["Synset"] = field(default_factory=list, repr=False)
    wholes: list["Synset"] = field(default_factory=list, repr=False)  # what it is part of
    is_instance: bool = False
    is_relational: bool = False  # an adjective such as "dental"

    @cached_property
    def lineage(self) -> list["Synset"]:
        """Itself and its ancestors, the nearest first."""
        found = [self]
        for synset in found:
            found.extend(parent for parent in synset.parents if parent not in found)
        return found


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._nouns_by_offset: dict[str, Synset] = {}
        # By lower-case lemma and part of speech, the commonest sense first.
        self.senses: dict[str, dict[str, list[Synset]]] = defaultdict(dict)
        for part_of_speech in PARTS_OF_SPEECH:
            self._read_index(part_of_speech, self._read_synsets(part_of_speech))
        # How often each lemma was tagged in WordNet's sample of text, by part of speech and rank.
        self.uses: dict[str, Counter[tuple[str, int]]] = defaultdict(Counter)
        for key, number, count in self._rows("cntlist.rev"):
            lemma, _, kind = key.partition("%")
            sense = (_SENSE_KEY_TYPES[kind[0]], int(number) - 1)
            self.uses[lemma.replace("_", " ")][sense] += int(count)

    def noun(self, name: str) -> Synset:
        """The synset for a name such as "bank.2": the second sense of the noun."""
        lemma, _, number = name.partition(".")
        return self.senses[lemma]["noun"][int(number or 1) - 1]

    def by_offset(self, key: str) -> Synset | None:
        """The noun that another wordnet calls "02084071-n"; None for any other part of speech."""
        return self._nouns_by_offset.get(key[:-2]) if key.endswith("-n") else None

    def irregular_forms(self, part_of_speech: str) -> dict[str, list[str]]:
        forms = defaultdict(list)
        for form, *bases in self._rows(f"{part_of_speech}.exc"):
            for base in bases:
                forms[base.replace("_", " ")].append(form.replace("_", " "))
        return dict(forms)

    def _rows(self, name: str) -> Iterator[list[str]]:
        with (self._folder / name).open(encoding="latin-1") as lines:
            # The licence at the top of a file is indented; definitions follow a bar.
            yield from (line.partition("|")[0].split() for line in lines if line[0] != " ")

    def _read_synsets(self, part_of_speech: str) -> dict[str, Synset]:
        synsets: dict[str, Synset] = {}
        links: list[tuple[Synset, list[str]]] = []
        for offset, file_number, _, lemma_count, *rest in self._rows(f"data.{part_of_speech}"):
            end = 2 * int(lemma_count, 16)
            lemmas = [_ADJECTIVE_POSITION.sub("", each).replace("_", " ") for each in rest[:end:2]]
            synsets[offset] = synset = Synset(part_of_speech, int(file_number), lemmas)
            pointers = rest[end + 1 : end + 1 + 4 * int(rest[end])]
            links += [(synset, pointers[at : at + 3]) for at in range(0, len(pointers), 4)]
        if part_of_speech == "noun":
            self._nouns_by_offset = synsets
        for synset, (symbol, target, target_type) in links:
            if target_type == "n":
                self._link(synset, symbol, self._nouns_by_offset[target])
        return synsets

    @staticmethod
    def _link(synset: Synset, symbol: str, target: Synset) -> None:
        if symbol in ("@", "@i"):
            synset.parents.append(target)
            synset.is_instance |= symbol == "@i"
        elif symbol == "#p":
            synset.wholes.append(target)
        elif symbol == "\\":
            synset.is_relational = True

    def _read_index(self, part_of_speech: str, synsets: dict[str, Synset]) -> None:
        for lemma, _, count, *rest in self._rows(f"index.{part_of_speech}"):
            senses = [synsets[offset] for offset in rest[-int(count) :]]
            self.senses[lemma.replace("_", " ")][part_of_speech] = senses
