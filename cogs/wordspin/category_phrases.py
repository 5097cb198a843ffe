"""The phrases that name a category. Each is whole, since languages inflect them differently."""

from dataclasses import dataclass, replace

from bot.catalogue import translatable
from bot.games.wordspin.spins import Spin
from bot.words import Category, MoreCategory, RefereedCategory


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
    """A ballot's title. It may name the `{category}`."""
    appeal: str
    """This and the next are buttons that call a ballot."""
    challenge: str


PHRASES: dict[RefereedCategory, CategoryPhrases] = {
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
    MoreCategory.JOB: CategoryPhrases(
        scoring=translatable(
            "**3 points**: a job or role that ends in {other}\n"
            "**2 points**: a job or role with {other} inside\n"
            "**1 point**: a word that is not a job or role"
        ),
        three_points=translatable("a job or role, ends in {other}"),
        two_points=translatable("a job or role, {other} inside"),
        one_point=translatable("not a job or role"),
        question=translatable("Is {word} a job or role?"),
        appeal=translatable("It is a job or role"),
        challenge=translatable("Not a job or role"),
    ),
    MoreCategory.SPORT: CategoryPhrases(
        scoring=translatable(
            "**3 points**: a sport or game that ends in {other}\n"
            "**2 points**: a sport or game with {other} inside\n"
            "**1 point**: a word that is not a sport or game"
        ),
        three_points=translatable("a sport or game, ends in {other}"),
        two_points=translatable("a sport or game, {other} inside"),
        one_point=translatable("not a sport or game"),
        question=translatable("Is {word} a sport or game?"),
        appeal=translatable("It is a sport or game"),
        challenge=translatable("Not a sport or game"),
    ),
    MoreCategory.CLOTHING: CategoryPhrases(
        scoring=translatable(
            "**3 points**: something to wear that ends in {other}\n"
            "**2 points**: something to wear with {other} inside\n"
            "**1 point**: a word that is not something to wear"
        ),
        three_points=translatable("something to wear, ends in {other}"),
        two_points=translatable("something to wear, {other} inside"),
        one_point=translatable("not something to wear"),
        question=translatable("Is {word} something to wear?"),
        appeal=translatable("It is something to wear"),
        challenge=translatable("Not something to wear"),
    ),
    MoreCategory.PLANT: CategoryPhrases(
        scoring=translatable(
            "**3 points**: a plant that ends in {other}\n"
            "**2 points**: a plant with {other} inside\n"
            "**1 point**: a word that is not a plant"
        ),
        three_points=translatable("a plant, ends in {other}"),
        two_points=translatable("a plant, {other} inside"),
        one_point=translatable("not a plant"),
        question=translatable("Is {word} a plant?"),
        appeal=translatable("It is a plant"),
        challenge=translatable("Not a plant"),
    ),
    MoreCategory.BODY: CategoryPhrases(
        scoring=translatable(
            "**3 points**: a body part that ends in {other}\n"
            "**2 points**: a body part with {other} inside\n"
            "**1 point**: a word that is not a body part"
        ),
        three_points=translatable("a body part, ends in {other}"),
        two_points=translatable("a body part, {other} inside"),
        one_point=translatable("not a body part"),
        question=translatable("Is {word} part of the body?"),
        appeal=translatable("It is part of the body"),
        challenge=translatable("Not part of the body"),
    ),
    MoreCategory.BRAND: CategoryPhrases(
        scoring=translatable(
            "**3 points**: a brand that ends in {other}\n"
            "**2 points**: a brand with {other} inside\n"
            "**1 point**: a word that is not a brand"
        ),
        three_points=translatable("a brand, ends in {other}"),
        two_points=translatable("a brand, {other} inside"),
        one_point=translatable("not a brand"),
        question=translatable("Is {word} a brand?"),
        appeal=translatable("It is a brand"),
        challenge=translatable("Not a brand"),
    ),
    MoreCategory.VERB: CategoryPhrases(
        scoring=translatable(
            "**3 points**: a verb that ends in {other}\n"
            "**2 points**: a verb with {other} inside\n"
            "**1 point**: a word that is not a verb"
        ),
        three_points=translatable("a verb, ends in {other}"),
        two_points=translatable("a verb, {other} inside"),
        one_point=translatable("not a verb"),
        question=translatable("Is {word} a verb?"),
        appeal=translatable("It is a verb"),
        challenge=translatable("Not a verb"),
    ),
    MoreCategory.ADJECTIVE: CategoryPhrases(
        scoring=translatable(
            "**3 points**: an adjective that ends in {other}\n"
            "**2 points**: an adjective with {other} inside\n"
            "**1 point**: a word that is not an adjective"
        ),
        three_points=translatable("an adjective, ends in {other}"),
        two_points=translatable("an adjective, {other} inside"),
        one_point=translatable("not an adjective"),
        question=translatable("Is {word} an adjective?"),
        appeal=translatable("It is an adjective"),
        challenge=translatable("Not an adjective"),
    ),
}
BY_A_LIST = CategoryPhrases(
    scoring=translatable(
        "**3 points**: in the category, and ends in {other}\n"
        "**2 points**: in the category, with {other} inside\n"
        "**1 point**: a word that is not on the list"
    ),
    three_points=translatable("in the category, ends in {other}"),
    two_points=translatable("in the category, {other} inside"),
    one_point=translatable("not in the category"),
    question=translatable("Does {word} belong in “{category}”?"),
    appeal=translatable("It is in the category"),
    challenge=translatable("Not in the category"),
)
BY_THE_TABLE = replace(
    BY_A_LIST,
    scoring=translatable(
        "**3 points**: an answer that ends in {other}\n"
        "**2 points**: an answer with {other} inside\n"
        "**You are the judges**: each answer stands unless you vote it out."
    ),
    three_points=translatable("ends in {other}"),
    two_points=translatable("{other} inside"),
)


def phrases_of(spin: Spin) -> CategoryPhrases:
    """For a spin that has a category."""
    if isinstance(spin.category, RefereedCategory) and not spin.table_judges:
        return PHRASES[spin.category]
    return BY_THE_TABLE if spin.table_judges else BY_A_LIST
