"""What holds after any sequence of actions, sensible or not."""

from contextlib import suppress
from random import Random
from types import SimpleNamespace

import pytest

from bot.games import actions as common
from bot.games import seating
from bot.games.ballots import Mark
from bot.games.refusals import Refusal
from bot.games.seats import Level
from bot.games.wordspin import actions, judging, review
from bot.games.wordspin.rules import step
from bot.games.wordspin.state import Mode, Options, Phase, Scoring, Spinner, Wordspin
from bot.store.games import dump_game, load_game
from bot.words import Category, load_referee
from bot.words.typed import CrossOut, Replace, Write
from cogs.delivery.cards import Moment
from cogs.wordspin.presenter import cards_of
from cogs.wordspin.status import status
from tests.server import text_of

PEOPLE = range(1001, 1006)


def new_game(dice, teams):
    options = Options(
        dice.choice(list(Mode)),
        dice.choice([5, 15, 30]),
        60,
        dice.choice(list(Spinner)),
        scoring=dice.choice(list(Scoring)),
        teams=teams,
    )
    game = Wordspin(
        id=1,
        guild=2,
        channel=3,
        starter=PEOPLE[0],
        seed=dice.getrandbits(32),
        active_at=0,
        options=options,
    )
    for person in PEOPLE[: dice.randint(1, 4)]:
        game = seating.seat(game, person, f"P{person}")
    return game


def any_word(game, dice):
    if game.latest_round is None:
        return "WORD"
    spin = game.round.spin
    answers = load_referee().answers(spin.first, spin.other, dice.choice([spin.category, None]))
    written = [entry.word for sheet in game.round.sheets for entry in sheet.entries]
    misspelt = f"{spin.first}QXQ{'Z' * game.round.number}{spin.other}"
    return dice.choice([*(each.word for each in answers[:4]), *written, misspelt, "NO"])


def any_action(game, at, dice):
    who, word = dice.choice(PEOPLE), any_word(game, dice)
    stroke = dice.choice([Write(word)] * 4 + [CrossOut(word), Replace(any_word(game, dice), word)])
    named = (*dice.choices("BSTANE", k=2), dice.choice([*Category, None]))
    manual = game.options.spinner is Spinner.MANUAL and game.awaits_spin
    ballot = dice.choice([each.number for each in game.ballots] or [0])
    weighted = {
        actions.WriteWords(at, who, (stroke,), message=dice.choice([None, 1, 2, 3])): 30,
        actions.SpinWheel(at, game.host.player, *(named if manual else ())): 6,
        actions.SpinWheel(at, who, category=dice.choice(list(Category))): 4,
        actions.Dispute(at, who, word, dice.choice(review.MOTIONS)): 25,
        common.Vote(at, ballot, Mark(who, dice.random() < 0.5), dice.random() < 0.9): 30,
        actions.OpenForm(at, who): 2,
        actions.Done(at, who): 6,
        actions.Ready(at, who): 6,
        actions.BeginDispute(at, who): 2,
        common.Join(at, who, f"P{who}"): 2,
        common.Leave(at, who): 0.5,
        common.Kick(at, who, False, dice.choice(PEOPLE)): 0.5,
        common.AddComputer(at, who, dice.choice(list(Level))): 0.5,
        common.RemoveComputer(at, who): 0.3,
        common.Pause(at, who, False): 1,
        common.Resume(at, who, True): 3,
        common.CameBack(at): 0.5,
    }
    return dice.choices(list(weighted), list(weighted.values()))[0]


def what_the_bot_does(game, at):
    """Posts what is waiting to be posted, or else sleeps until the next deadline."""
    for ballot in game.ballots:
        if ballot.is_open and ballot.deadline is None:
            return common.BallotShown(at, ballot.number)
    if not game.clock.running:
        return common.Shown(at, game.clock.step)
    return common.TimeUp(max(at, game.due + 0.001))


def random_play(seed, teams=0):
    dice = Random(seed)
    game, at, played = new_game(dice, teams), 0.0, []
    for _ in range(400):
        at += dice.random()
        action = any_action(game, at, dice)
        if dice.random() < (0.06 if game.clock.running else 0.7) and not game.paused:
            action = what_the_bot_does(game, at)
        with suppress(Refusal):
            played.append((game, action, step(game, action, load_referee())))
            game, at = played[-1][2], action.at
        if game.ending:
            break
    return played


@pytest.fixture(scope="module")
def steps():
    return [each for seed in range(40) for each in random_play(seed)]


def test_the_random_games_reach_every_phase_and_outcome(steps):
    games = [after for *_, after in steps]
    assert {game.phase for game in games} == set(Phase)
    assert {b.outcome.value for game in games for b in game.ballots} >= {
        "carried",
        "failed",
        "waiting",
    }
    assert any(game.winners for game in games)


def test_points_add_up(steps):
    for before, _, after in steps:
        moved = before.phase is Phase.REVIEW and (after.phase is Phase.SPINNING or after.winners)
        for seat in after.seats:
            if not (was := before.seat_of(seat.player)):
                assert (seat.position, seat.total) == (0, 0)
            elif moved and (sheet := after.round.sheet_of(seat.player)):
                points = judging.sheet_points(after, sheet)
                spaces = -5 if judging.moves_back(after, sheet) else points
                assert len(sheet.entries) <= 3
                assert 0 <= points <= (3 + after.rewards_originals) * len(sheet.entries)
                assert seat.total == was.total + points
                assert seat.position == min(max(was.position + spaces, 0), after.options.length)
            else:
                assert (seat.position, seat.total) == (was.position, was.total)


def test_no_sheet_holds_a_used_or_repeated_word(steps):
    for *_, game in steps:
        for sheet in game.round.sheets if game.phase is Phase.WRITING else ():
            words = [entry.letters for entry in sheet.entries]
            assert len(set(words) - game.used) == len(words)
            assert not any(map(game.round.spin.flaw, words))


def public_text(game, at):
    contents = [card.render(Moment(at, 9)) for card in cards_of(game)]
    messages = [SimpleNamespace(content=each.text, embeds=each.embeds) for each in contents]
    return [status(game, at), *map(text_of, messages)]


def test_what_is_written_changes_nothing_public_before_the_reveal(steps):
    checked = 0
    for before, action, after in steps:
        if isinstance(action, actions.WriteWords) and after.phase is Phase.WRITING:
            assert public_text(after, action.at) == public_text(before, action.at)
            checked += before.round.sheets != after.round.sheets
    assert checked > 100


def test_every_state_can_be_shown(steps):
    for _, action, game in steps[::3]:
        assert all(public_text(game, action.at))
        # The ending's card is every game's, so it is not among these.
        assert any(card.live for card in cards_of(game)) == (game.ending is None)


def test_a_saved_game_loads_equal(steps):
    for *_, game in steps[::5]:
        assert load_game(game.kind, dump_game(game)) == game


def test_a_game_left_alone_always_ends(steps):
    for _, action, game in steps[::60]:
        at = action.at
        for _ in range(80):
            if not game.ending:
                action = what_the_bot_does(game, at)
                game, at = step(game, action, load_referee()), action.at
        assert game.ending


def test_the_same_seed_and_actions_replay_the_same_game():
    assert random_play(7) == random_play(7)


def test_a_team_has_one_piece_whoever_comes_and_goes():
    played = [each for seed in range(8) for each in random_play(seed, teams=2)]
    assert any(len(game.members_of(1)) > 1 and game.team_totals.get(1) for *_, game in played)
    for _, action, game in played[::4]:
        assert all(public_text(game, action.at))
        assert all(seat.team in game.teams for seat in game.seats)
        for team in game.teams:
            assert len({seat.position for seat in game.members_of(team)}) <= 1
