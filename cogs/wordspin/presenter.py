"""Which messages a game of Wordspin calls for."""

from collections.abc import Sequence

from bot.art import RaceScene, Scene
from bot.catalogue import listed, number, plural, say
from bot.games.seats import Seat
from bot.games.wordspin.awards import awards_of, has_whole_history
from bot.games.wordspin.moving import finishers
from bot.games.wordspin.picking import picked_again
from bot.games.wordspin.state import Phase, Wordspin
from bot.words.own import ServerCategory
from cogs.delivery.cards import Card
from cogs.kit.content import Content
from cogs.table.honours import award_line, race_lines
from cogs.table.names import team_name
from cogs.table.presenter import Presenter
from cogs.table.wording import winning_pieces
from cogs.wordspin.options import OPTION_WORDS
from cogs.wordspin.questions import dispute_cards
from cogs.wordspin.refusals import REFUSALS
from cogs.wordspin.reveal_card import reveal_card
from cogs.wordspin.round_card import round_card
from cogs.wordspin.rules_page import EXAMPLE_SPIN, rules_page
from cogs.wordspin.status import status
from cogs.wordspin.turn_card import board_scene, turn_card


class WordspinPresenter(Presenter[Wordspin]):
    game_type = Wordspin
    option_words = OPTION_WORDS
    refusals = REFUSALS

    def cards(self, game: Wordspin) -> list[Card]:
        return cards_of(game)

    def status(self, game: Wordspin, now: float) -> str:
        return status(game, now)

    def status_for(self, game: Wordspin, now: float, asker: int) -> str:
        return status(game, now, asker)

    def rules(self) -> tuple[Content, Scene]:
        return rules_page(), EXAMPLE_SPIN

    def rules_without_dms(self) -> tuple[Content, Scene]:
        return rules_page(by_dm=False), EXAMPLE_SPIN

    def score(self, seat: Seat) -> str:
        return plural(
            "space {space}, {count} point",
            "space {space}, {count} points",
            seat.total,
            space=seat.position,
        )

    def winning_scene(self, game: Wordspin) -> Scene:
        if not has_whole_history(game):
            return board_scene(game)
        race = race_lines(game, game.trail_of)
        return RaceScene(game.options.length, race, winning_pieces(game))

    def awards(self, game: Wordspin) -> list[str]:
        return [award_line(award, in_points=False) for award in awards_of(game)]

    def last_words(self, game: Wordspin) -> str | None:
        return _tie_break(game)

    def rematch(self, last: Wordspin, lobby: Wordspin, own: Sequence[ServerCategory]) -> Wordspin:
        return picked_again(last, lobby, own)


def cards_of(game: Wordspin) -> list[Card]:
    cards = [] if game.phase is Phase.REVIEW else [turn_card(game)]
    if game.phase in (Phase.WRITING, Phase.REVIEW, Phase.SPINNING):
        cards.append(round_card(game))
    if game.phase in (Phase.REVIEW, Phase.SPINNING):
        cards += [reveal_card(game), *dispute_cards(game)]
    return cards


def _tie_break(game: Wordspin) -> str | None:
    finished = finishers(game)
    if len(finished) <= len(game.winners):
        return None
    if not game.teams:
        return say("Several reached Finish together, so the most points over the game decided it.")
    finished.sort(key=game.standing, reverse=True)
    totals = {seat.team: game.team_totals.get(seat.team, 0) for seat in finished if seat.team}
    return say(
        "Several reached Finish together, so each team's average points, added up over the "
        "rounds, decided it: {totals}.",
        totals=listed([f"{team_name(team)} ({number(total)})" for team, total in totals.items()]),
    )
