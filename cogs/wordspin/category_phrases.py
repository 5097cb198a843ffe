"""The phrases that name a category. Each is whole, since languages inflect them differently."""

from dataclasses import dataclass

from bot.catalogue import translatable
from bot.words import Category


@dataclass(frozen=True, slots=True)
class CategoryPhrases:
    """Each is `translatable`. `{other}` is the OTHER letter."""

    scoring: str
    """What earns 3, 2 and 1 points, a line each."""
    three_points: str
    """This and the next two follow a word in the reveal."""
    two_points: str
    one_point: str
    question: str
    """A ballot's title."""
    appeal: str
    """This and the next are buttons that call a ballot."""
    challenge: str


PHRASES = {
    Category.NAME: CategoryPhrases(
        scoring=translatable(
            "**3 points**: a name that ends in {other}\n"
            "**2 points**: a name with {other} inside\n"
            "**1 point**: a word that is not a name"
        ),
        three_points=translatable("a name, ends in {other}"),
        two_points=translatable("a name, {other} inside"),
        one_point=translatable("not a name"),
        question=translatable("Is {word} a name?"),
        appeal=translatable("It is a name"),
        challenge=translatable("Not a name"),
    ),
    Category.PLACE: CategoryPhrases(
        scoring=translatable(
            "**3 points**: a place that ends in {other}\n"
            "**2 points**: a place with {other} inside\n"
            "**1 point**: a word that is not a place"
        ),
        three_points=translatable("a place, ends in {other}"),
        two_points=translatable("a place, {other} inside"),
        one_point=translatable("not a place"),
        question=translatable("Is {word} a place?"),
        appeal=translatable("It is a place"),
        challenge=translatable("Not a place"),
    ),
    Category.OBJECT: CategoryPhrases(
        scoring=translatable(
            "**3 points**: an object that ends in {other}\n"
            "**2 points**: an object with {other} inside\n"
            "**1 point**: a word that is not an object"
        ),
        three_points=translatable("an object, ends in {other}"),
        two_points=translatable("an object, {other} inside"),
        one_point=translatable("not an object"),
        question=translatable("Is {word} an object?"),
        appeal=translatable("It is an object"),
        challenge=translatable("Not an object"),
    ),
    Category.FOOD: CategoryPhrases(
        scoring=translatable(
            "**3 points**: a food or drink that ends in {other}\n"
            "**2 points**: a food or drink with {other} inside\n"
            "**1 point**: a word that is not a food or drink"
        ),
        three_points=translatable("a food or drink, ends in {other}"),
        two_points=translatable("a food or drink, {other} inside"),
        one_point=translatable("not a food or drink"),
        question=translatable("Is {word} a food or drink?"),
        appeal=translatable("It is a food or drink"),
        challenge=translatable("Not a food or drink"),
    ),
    Category.CREATURE: CategoryPhrases(
        scoring=translatable(
            "**3 points**: a creature that ends in {other}\n"
            "**2 points**: a creature with {other} inside\n"
            "**1 point**: a word that is not a creature"
        ),
        three_points=translatable("a creature, ends in {other}"),
        two_points=translatable("a creature, {other} inside"),
        one_point=translatable("not a creature"),
        question=translatable("Is {word} a creature?"),
        appeal=translatable("It is a creature"),
        challenge=translatable("Not a creature"),
    ),
}
