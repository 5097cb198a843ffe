"""The games that there are. A new one is registered here."""

from typing import TypeVar, cast

from bot.games.actions import Action
from bot.games.fullcircle import rules as fullcircle_rules
from bot.games.fullcircle import state as fullcircle
from bot.games.fullcircle.index import index_for
from bot.games.game import Game
from bot.games.options import LANGUAGE, Choice, Descriptor, Number, RoundWord, Switch
from bot.games.wordspin import rules as wordspin_rules
from bot.games.wordspin import state as wordspin
from bot.words import Referee

G = TypeVar("G", bound=Game)

_WORDSPIN = Descriptor(
    game_type=wordspin.Wordspin,
    step=wordspin_rules.step,
    options_type=wordspin.Options,
    options=(
        Choice("mode", wordspin.Options().mode),
        Number("length", wordspin.Options().length, least=5, most=100),
        Number("seconds", wordspin.Options().seconds, least=20, most=180),
        Choice("spinner", wordspin.Options().spinner),
        Choice("categories", wordspin.Options().categories, unlisted=wordspin.Categories.PICKED),
        Choice("scoring", wordspin.Options().scoring),
        Number("teams", 0, least=2, most=wordspin.Wordspin.most_teams, is_setting=False),
        LANGUAGE,
        Switch("spelling_help", wordspin.Options().spelling_help, at_start=False),
    ),
    setting_prefix="",
    round_word=RoundWord.ROUND,
    has_daily=True,
    moot=wordspin.Options.moot,
)
_FULL_CIRCLE = Descriptor(
    game_type=fullcircle.FullCircle,
    step=fullcircle_rules.step,
    options_type=fullcircle.Options,
    options=(
        Number("target", fullcircle.Options().target, least=10, most=60),
        Number("seconds", fullcircle.Options().seconds, least=20, most=600),
        Choice("rules", fullcircle.Options().rules),
        Choice("pace", fullcircle.Options().pace),
        LANGUAGE,
    ),
    setting_prefix="fullcircle_",
    round_word=RoundWord.TURN,
    moot=fullcircle.Options.moot,
    prepare=index_for,
)

DESCRIPTORS = {each.game_type.kind: each for each in (_WORDSPIN, _FULL_CIRCLE)}
GAMES = {kind: each.game_type for kind, each in DESCRIPTORS.items()}


def step(game: G, action: Action, referee: Referee) -> G:
    return cast(G, DESCRIPTORS[game.kind].step(game, action, referee))
