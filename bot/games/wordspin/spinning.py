"""From the Host's spin to the start of the minute."""

from dataclasses import replace

from bot.games.refusals import Refusal, TableReason
from bot.games.seats import in_turn_from
from bot.games.wordspin.actions import SpinWheel, WordspinReason
from bot.games.wordspin.sheets import Sheet
from bot.games.wordspin.spinner import Landing, fair_spin, not_again, wild_spin
from bot.games.wordspin.spins import Spin
from bot.games.wordspin.state import CHOICE_SECONDS, Mode, Phase, Round, Spinner, Wordspin
from bot.games.wordspin.writing import match_sheets_to_seats
from bot.words import LANGUAGES, Referee
from bot.words.own import AnyCategory

FIRST_HOST_SECONDS = 2 * 60


def spin(game: Wordspin, action: SpinWheel, referee: Referee) -> Wordspin:
    check_may_spin(game, action.player, action.at)
    game = replace(game, lead=game.require_seat(action.player).order)  # whoever spins is the Host
    if game.phase is Phase.CHOOSING:
        if action.category is None or action.category not in game.round.choices:
            raise Refusal(WordspinReason.PICK_A_CATEGORY, choices=game.round.choices)
        return _open_minute(game, action.category, action.at, referee)

    if game.options.spinner is Spinner.MANUAL:
        landing = _manual_spin(game, action)
    elif action.first or action.other or action.category:
        raise Refusal(WordspinReason.SPINNER_NOT_MANUAL)
    elif game.options.spinner is Spinner.WILD:
        classic = game.options.mode is Mode.CLASSIC
        landing = wild_spin(
            game.dice("spin"), referee.language, classic=classic, ring=game.ring, earlier=game.spins
        )
    else:
        landing = _fair_spin(game, referee)
    game = _open_round(game, landing, action.at, referee, spun_for_host=False)
    return game.with_round(spun_by_command=action.round is None)


def check_may_spin(game: Wordspin, player: int, at: float) -> None:
    game.require_seat(player)
    if not game.awaits_spin and game.phase is not Phase.CHOOSING:
        raise Refusal(WordspinReason.ALREADY_SPUN)
    if game.paused:
        raise Refusal(TableReason.PAUSED)
    if player != game.host.player and game.phase is Phase.CHOOSING:
        raise Refusal(WordspinReason.HOST_CHOOSES, host=game.host.player)
    if player != game.host.player and not game.in_lobby:
        raise Refusal(WordspinReason.NOT_HOST, host=game.host.player)
    if game.host.carried:
        return  # they may have gone to bed
    if player != game.host.player and at < (anyone_may := anyone_may_spin_at(game, at)):
        raise Refusal(WordspinReason.HOST_BEGINS, host=game.host.player, at=round(anyone_may))


def anyone_may_spin_at(game: Wordspin, now: float) -> float:
    """When the first Host stops having the first spin to themselves."""
    return (now if game.opened_at is None else game.opened_at) + FIRST_HOST_SECONDS


def spin_for_host(game: Wordspin, at: float, referee: Referee) -> Wordspin:
    game = _open_round(game, _fair_spin(game, referee), at, referee, spun_for_host=True)
    return choose_for_host(game, at, referee) if game.phase is Phase.CHOOSING else game


def choose_for_host(game: Wordspin, at: float, referee: Referee) -> Wordspin:
    category = game.dice("choice").choice(not_again(game.round.choices, game.spins))
    return _open_minute(game, category, at, referee)


def _fair_spin(game: Wordspin, referee: Referee) -> Landing:
    classic = game.options.mode is Mode.CLASSIC
    dice = game.dice("spin")
    return fair_spin(
        dice, referee, classic=classic, used=game.used, earlier=game.spins, ring=game.ring
    )


def _manual_spin(game: Wordspin, action: SpinWheel) -> Landing:
    if action.first is None or action.other is None:
        raise Refusal(WordspinReason.NAME_THE_LETTERS)
    first, other = _letter(game, action.first, "first"), _letter(game, action.other, "other")
    if game.options.mode is Mode.FREE_FOR_ALL:
        return Spin(first, other, None, game.language), ()
    if action.category is None and len(game.ring) > 1:
        return Spin(first, other, None, game.language), game.ring
    if (category := action.category or game.ring[0]) not in game.ring:
        raise Refusal(WordspinReason.NOT_IN_RING, ring=game.ring)
    return Spin(first, other, category, game.language), ()


def _letter(game: Wordspin, typed: str, option: str) -> str:
    letter = game.letters_of(typed)
    if len(letter) != 1 or letter not in LANGUAGES[game.language].alphabet:
        raise Refusal(WordspinReason.NOT_A_LETTER, option=option)
    return letter


def _open_round(
    game: Wordspin, landing: Landing, at: float, referee: Referee, *, spun_for_host: bool
) -> Wordspin:
    spun, choices = landing
    host = game.host
    opened = Round(
        number=game.round_number,
        host=host.player,
        spin=spun,
        spun_at=at,
        spun_for_host=spun_for_host,
        choices=choices,
        sheets=tuple(Sheet(seat.player) for seat in in_turn_from(game.seats, host.order)),
    )
    game = replace(game, latest_round=opened, lead=host.order, ballots=())
    if choices:
        return replace(game, phase=Phase.CHOOSING, clock=game.clock.next(CHOICE_SECONDS))
    return _open_minute(game, spun.category, at, referee)


def _open_minute(
    game: Wordspin, category: AnyCategory | None, at: float, referee: Referee
) -> Wordspin:
    table_judges = category is not None and not referee.knows(category)
    spun = replace(game.round.spin, category=category, table_judges=table_judges)
    game = game.with_round(spin=spun, spun_at=at)
    return replace(
        match_sheets_to_seats(game) if table_judges else game,
        phase=Phase.WRITING,
        clock=game.clock.next(game.options.seconds),
        spins=(*game.spins, spun),
    )
