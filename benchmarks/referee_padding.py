"""Invented compounds in a language other than English, built by its own grammar."""

import random
from collections.abc import Callable, Iterator

from benchmarks.padding import Invention, familiar_words
from bot.words import Category, Referee

_THINGS = (Category.OBJECT, Category.FOOD, Category.CREATURE, Category.PLACE)
_QUALITIES = {
    "de": "ROT BLAU GRÜN GELB SCHWARZ MINI RIESEN BABY HOLZ PLASTIK WASSER KÜCHEN WILD SEE",
    "es": "ROJO AZUL VERDE NEGRO BLANCO GRANDE GIGANTE FRITO DULCE SALVAJE MARINO ELÉCTRICO",
    "fr": "ROUGE BLEU VERT NOIR BLANC GÉANT FRIT SUCRÉ SAUVAGE MARIN ÉLECTRIQUE",
    "pt": "VERMELHO AZUL VERDE PRETO BRANCO GRANDE GIGANTE FRITO DOCE SELVAGEM MARINHO ELÉTRICO",
}


def inventions(referee: Referee, of_each_sort: int, seed: int = 0) -> Iterator[Invention]:
    """They are drawn blindly, so now and then one is real."""
    language, pick = referee.language, random.Random(seed).choice
    grammar = language.grammar
    words = {category: familiar_words(referee, category) for category in Category}
    names, objects = words[Category.NAME], words[Category.OBJECT]
    qualities = _QUALITIES.get(language.code, "").split() or objects
    titles, features = sorted(grammar.before_a_name), sorted(grammar.before_a_place)

    def qualified(noun: str, quality: str) -> str:
        return f"{noun} {quality}" if grammar.head_first else f"{quality} {noun}"

    def linked(noun: str) -> str:
        other = pick(objects)
        return qualified(noun, f"DE {other}" if grammar.head_first else other + pick(["S", "N"]))

    sorts: dict[str, tuple[tuple[Category, ...], Callable[[str, Category], str]]] = {
        "a noun and a quality": (_THINGS, lambda noun, _: qualified(noun, pick(qualities))),
        "two nouns": (_THINGS, lambda noun, kind: qualified(noun, pick(words[kind]))),
        "two nouns with a link": (_THINGS, lambda noun, _: linked(noun)),
        "X and Y": (_THINGS, lambda noun, kind: f"{noun} {language.and_word} {pick(words[kind])}"),
        "two names": ((Category.NAME,), lambda name, _: f"{pick(names)} {name}"),
        "a title and a name": ((Category.NAME,), lambda name, _: f"{pick(titles)} {name}"),
        "a feature and a place": ((Category.PLACE,), lambda place, _: f"{pick(features)} {place}"),
    }
    for sort, (categories, padded) in sorts.items():
        for _ in range(of_each_sort):
            category = pick(categories)
            yield Invention(sort, padded(pick(words[category]), category), category)
