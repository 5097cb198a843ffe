"""Which messages a game of Full Circle calls for."""

from collections.abc import Sequence
from dataclasses import replace

from bot.art import RaceScene, Scene
from bot.catalogue import plural, say
from bot.games.fullcircle.awards import awards_of, has_whole_history
from bot.games.fullcircle.state import MOST_FRESH_POOLS, FullCircle, Rules
from bot.games.seats import Seat
from bot.words.own import ServerCategory
from cogs.delivery.cards import Card
from cogs.fullcircle.appeals import appeal_cards
from cogs.fullcircle.lobby import lobby_card
from cogs.fullcircle.options import OPTION_WORDS
from cogs.fullcircle.refusals import REFUSALS
from cogs.fullcircle.rules_page import example_disc, rules_page
from cogs.fullcircle.slow import reminder_cards
from cogs.fullcircle.status import status
from cogs.fullcircle.turn_card import disc_scene, past_turn_cards, turn_card
from cogs.fullcircle.wording import missed_line, news
from cogs.kit.content import Content
from cogs.kit.text import lines, paragraphs
from cogs.table.honours import award_line, race_lines
from cogs.table.presenter import Presenter
from cogs.table.wording import winning_pieces


class FullCirclePresenter(Presenter[FullCircle]):
    game_type = FullCircle
    option_words = OPTION_WORDS
    refusals = REFUSALS

    def cards(self, game: FullCircle) -> list[Card]:
        cards = [] if game.last_bulletin else [lobby_card(game)]
        if not game.in_lobby:
            cards += past_turn_cards(game)
            cards += [] if game.ending else [turn_card(game)]
            cards += reminder_cards(game)
            cards += appeal_cards(game)
        return cards

    def status(self, game: FullCircle, now: float) -> str:
        return status(game, now)

    def rules(self) -> tuple[Content, Scene]:
        return rules_page(), example_disc()

    def score(self, seat: Seat) -> str:
        return plural("{count} point", "{count} points", seat.position)

    def winning_scene(self, game: FullCircle) -> Scene:
        if not has_whole_history(game):
            return disc_scene(game)
        race = race_lines(game, game.trail_of)
        return RaceScene(game.options.target, race, winning_pieces(game), in_points=True)

    def awards(self, game: FullCircle) -> list[str]:
        return [award_line(award, in_points=True) for award in awards_of(game)]

    def last_words(self, game: FullCircle) -> str | None:
        # Unless the last move ended the game, the message above has already told of it.
        told_up_to = game.last_bulletin.step if game.last_bulletin else 0
        told = news(game, game.bulletin) if told_up_to == game.clock.step else None
        return paragraphs(lines(told, _how_it_was_won(game)), missed_line(game))

    def rematch(
        self, last: FullCircle, lobby: FullCircle, own: Sequence[ServerCategory]
    ) -> FullCircle:
        return replace(lobby, due_first=last.due_first_next)


def _how_it_was_won(game: FullCircle) -> str | None:
    if not game.winners:
        return None
    if len(game.seats) == 1:
        return say("Everyone else has gone, so the last player wins.")
    if game.fresh_pools >= MOST_FRESH_POOLS:
        return say(
            "Nobody played from {most} pools in a row, so the highest score wins.",
            most=MOST_FRESH_POOLS,
        )
    if game.options.rules is Rules.EVEN and game.target_reached:
        return say("Everyone has had the same number of turns, so the highest score wins.")
    return None
