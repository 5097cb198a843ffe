"""Whether a player may move now, and whether their word may be laid. Each refusal is exact."""

from bot.games.fullcircle.actions import FullCircleReason, TurnAction
from bot.games.fullcircle.moves import FEWEST_LETTERS, Misfit, Move, Position
from bot.games.fullcircle.state import FullCircle, Phase
from bot.games.fullcircle.tiles import RING_SLOTS
from bot.games.refusals import Refusal, TableReason
from bot.words import Referee
from bot.words.typed import is_a_list, read_word


def check_may_move(game: FullCircle, action: TurnAction) -> None:
    game.require_seat(action.player)
    if game.in_lobby:
        raise Refusal(FullCircleReason.NOT_BEGUN)
    if _lost_race_with_clock(game, action):
        raise Refusal(FullCircleReason.TOO_LATE)
    game.check_not_paused()
    if action.player != game.mover.player:
        raise Refusal(FullCircleReason.NOT_YOUR_TURN, mover=game.mover.player)
    if action.turn not in (None, game.turn):
        raise Refusal(TableReason.STALE)
    if game.phase is Phase.APPEAL:
        raise Refusal(FullCircleReason.BALLOT_OPEN)


def fitting_move(game: FullCircle, typed: str, referee: Referee) -> Move:
    """The move that `typed` makes, if nothing but the dictionary could stand in its way."""
    word = referee.with_umlauts(read_word(typed, referee.language))
    if is_a_list(typed):
        raise Refusal(FullCircleReason.ONE_AT_A_TIME)
    if not (letters := game.letters_of(word)):
        raise Refusal(FullCircleReason.NOT_A_WORD)
    if game.family_filter and (referee.rule(word).offensive or referee.rule(letters).offensive):
        raise Refusal(FullCircleReason.FILTERED)
    if misfit := game.position.misfit(letters):
        raise _refusal_of(misfit, letters, game.position)
    return game.position.move(letters)


def legal_move(game: FullCircle, typed: str, referee: Referee) -> Move:
    move = fitting_move(game, typed, referee)
    word = referee.with_umlauts(read_word(typed, referee.language))
    if bar := referee.bar(word):
        if not referee.bar(move.word):
            raise Refusal(FullCircleReason.PLAIN_FORM_ONLY, word=word, plain=move.word)
        if " " in word and not referee.knows_phrase(word):
            raise Refusal(FullCircleReason.ONE_AT_A_TIME)
        reason = FullCircleReason.BARRED_FOR_GOOD if game.appealed else FullCircleReason.BARRED
        raise Refusal(reason, word=word, bar=bar)
    return move


def _lost_race_with_clock(game: FullCircle, action: TurnAction) -> bool:
    """Against a computer it is their turn again, and the word must not land on the new position."""
    return any(
        action.at < event.deadline if action.turn is None else action.turn != game.turn
        for event in game.news
        if event.player == action.player and event.deadline is not None
    )


def _refusal_of(misfit: Misfit, letters: str, position: Position) -> Refusal:
    return Refusal(
        FullCircleReason[misfit.name],
        word=letters,
        last_word=position.last_word,
        starts=position.starts,
        new_tiles=position.move(letters).new_tiles,
        pool=position.pool,
        fewest=FEWEST_LETTERS,
        most=RING_SLOTS,
    )
