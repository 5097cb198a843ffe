"""Taking a turn, and handing on to the next person."""

from dataclasses import replace

from bot.games import seating
from bot.games.fullcircle import computer, search
from bot.games.fullcircle.actions import Begin, FullCircleReason
from bot.games.fullcircle.moves import Move
from bot.games.fullcircle.state import (
    FEWEST_PLAYERS,
    FIRST_MOVE_HELD_SECONDS,
    MOST_FRESH_POOLS,
    TIMEOUTS_ALLOWED,
    Event,
    EventKind,
    FullCircle,
    LastWord,
    Missed,
    Phase,
    Turn,
)
from bot.games.fullcircle.tiles import Tiles
from bot.games.game import EndReason, Happening
from bot.games.refusals import Refusal
from bot.games.seats import ScoredWord, Seat, in_turn_from
from bot.words import Referee


def begin(game: FullCircle, action: Begin, referee: Referee) -> FullCircle:
    game.require_seat(action.player)
    if not game.in_lobby:
        raise Refusal(FullCircleReason.ALREADY_BEGUN)
    game.check_not_paused()
    if len(game.seats) < FEWEST_PLAYERS:
        raise Refusal(FullCircleReason.TOO_FEW_PLAYERS)
    seated = {game.lasting_id(seat): seat for seat in game.seats}
    due_first = (seated[player] for player in game.due_first if player in seated)
    first = next(due_first, game.dice("first seat").choice(game.seats))
    tiles = Tiles(referee.language.tiles).refilled(game.dice("pool"))
    game = replace(game, phase=Phase.TURN, tiles=tiles)
    return hand_on(_with_first(game, first), action.at, referee)


def play(game: FullCircle, move: Move | None, at: float, referee: Referee) -> FullCircle:
    """A person lays a word or, with no move, passes."""
    game = _with_news_read(_noting_missed_word(game, move, referee))
    game = game.with_seat(game.mover.player, absences=0)
    return hand_on(_after_turn(game, move), at, referee)


def time_out(game: FullCircle, at: float, referee: Referee) -> FullCircle:
    mover = game.mover
    if mover.carried:
        return hand_on(_past_sleeper(game), at, referee)
    game = _with_news_read(_noting_missed_word(game, None, referee))
    game = game.with_seat(mover.player, absences=mover.absences + 1)
    keeps_seat = mover.absences < TIMEOUTS_ALLOWED
    event = Event(
        EventKind.TIMEOUT, mover.player, deadline=game.clock.deadline, seat_at_risk=keeps_seat
    )
    game = _after_pass(game, event)
    if not keeps_seat:
        game = seating.unseat(game, mover.player, Happening.ABSENT)
    return hand_on(game, at, referee)


def hand_on(game: FullCircle, at: float, referee: Referee) -> FullCircle:
    """Plays on until it is a person's turn or the game is over, so no computer is waited for."""
    while not (game := ended_if_decided(game, at)).ending:
        if cause := _cause_for_fresh_pool(game, referee):
            game = _with_fresh_pool(game, cause)
            continue
        game = replace(game, turn=game.turn + 1, lead=game.mover.order)
        if (level := game.mover.level) is None:
            seconds = FIRST_MOVE_HELD_SECONDS if game.holds_first_move else game.turn_seconds
            clock = game.clock.next(seconds)
            return replace(game, phase=Phase.TURN, clock=clock, appealed=False)
        dice = game.dice(f"computer {game.turn}")
        game = _after_turn(game, computer.choose_move(level, game, referee, dice))
    return game


def ended_if_decided(game: FullCircle, at: float) -> FullCircle:
    if not game.people:
        return game.ended(EndReason.DESERTED, at)
    if len(game.seats) == 1 and game.seats[0].carried:
        return game.ended(EndReason.DESERTED, at)
    finished = game.target_reached and not game.in_last_round
    if finished or len(game.seats) == 1 or game.fresh_pools >= MOST_FRESH_POOLS:
        if len(game.entrants) < FEWEST_PLAYERS:
            return game.ended(EndReason.NO_RIVAL, at)
        best = max(seat.position for seat in game.seats)
        leaders = tuple(
            seat.player for seat in game.seats if seat.position == best and not seat.carried
        )
        return game.ended(EndReason.WON, at, leaders)
    return game


def _with_first(game: FullCircle, first: Seat) -> FullCircle:
    game = game.with_news(Event(EventKind.GOES_FIRST, first.player))
    return replace(game, turn=0, lead=first.order, first_order=first.order)


def _past_sleeper(game: FullCircle) -> FullCircle:
    """They keep their seat until they have let a whole turn go by."""
    sleeper = game.mover
    game = _with_news_read(game).with_news(Event(EventKind.NOT_BACK, sleeper.player))
    if not game.holds_first_move:
        return seating.unseat(game, sleeper.player, Happening.ABSENT)
    present = (seat for seat in game.seats if not seat.carried)
    return _with_first(game, in_turn_from(present, sleeper.order)[0])


def _remembered(game: FullCircle, event: Event) -> FullCircle:
    pegs = {seat.order: seat.position for seat in game.seats}
    history = (*game.history, Turn(game.mover.order, pegs, event.lost))
    return replace(game.with_news(event), history=history)


def _after_turn(game: FullCircle, move: Move | None) -> FullCircle:
    mover, loser = game.mover, game.exposed
    if move is None:
        return _after_pass(game, Event(EventKind.PASS, mover.player))

    event = Event(EventKind.WORD, mover.player, move)
    if loser:
        event = replace(event, loser=loser.player, lost=min(move.overlap, loser.position))
        game = game.with_seat(loser.player, position=loser.position - event.lost)
    game = game.with_seat(
        mover.player,
        position=mover.position + move.points,
        total=mover.total + move.points,
        tally=mover.tally.after_round([ScoredWord(move.word, move.points)]),
    )
    tiles = game.tiles.after_laying(move.new_tiles)
    return replace(
        _remembered(game, event),
        tiles=tiles.refilled(game.dice(f"refill {game.turn}")),
        last_word=LastWord(move.word, mover.player, s_overlooked="S" in tiles.pool),
        played=game.played | {move.word},
        lead=mover.order + 1,
        passed=frozenset(),
        fresh_pools=0,
    )


def _after_pass(game: FullCircle, event: Event) -> FullCircle:
    mover = game.mover
    game = game.with_seat(mover.player, tally=mover.tally.after_round([]))
    return replace(
        _remembered(game, event), lead=mover.order + 1, passed=game.passed | {mover.player}
    )


def _cause_for_fresh_pool(game: FullCircle, referee: Referee) -> EventKind | None:
    if game.passed.issuperset(seat.player for seat in game.seats):
        return EventKind.ALL_PASSED
    return None if search.has_legal_move(game.position, referee) else EventKind.NO_LEGAL_MOVE


def _with_fresh_pool(game: FullCircle, cause: EventKind) -> FullCircle:
    if game.fresh_pools == MOST_FRESH_POOLS - 1:  # the game ends, so nobody would play from it
        return replace(game, fresh_pools=MOST_FRESH_POOLS)
    return replace(
        game.with_news(Event(cause)),
        tiles=game.tiles.drawn_afresh(game.dice(f"fresh pool {game.turn} {game.fresh_pools}")),
        last_word=None,
        passed=frozenset(),
        fresh_pools=game.fresh_pools + 1,
    )


def _with_news_read(game: FullCircle) -> FullCircle:
    """A turn has been taken, so all that came before it is old."""
    return replace(
        game.with_news_told(),
        ballots=game.ballots if game.phase is Phase.APPEAL else (),
    )


def _noting_missed_word(game: FullCircle, played: Move | None, referee: Referee) -> FullCircle:
    best = search.best_familiar_move(game.position, referee)
    rivals = [played, game.missed and game.missed.move]
    if best is None or any(rival and rival.points >= best.points for rival in rivals):
        return game
    return replace(game, missed=Missed(game.mover.player, best, game.position.last_word))
