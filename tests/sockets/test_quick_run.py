"""The kill benchmark in small, and proof that its checks can fail."""

from dataclasses import replace

import pytest

from benchmarks.kills import Plan, play_through_kills
from benchmarks.players import Findings, Habits
from benchmarks.players.cards import identity
from benchmarks.players.fullcircle import PlayedTurn, audit_turn
from benchmarks.players.rounds import PlayedRound, Sent, audit_game
from benchmarks.standin import Person, StandIn
from bot.games.ballots import Ballot, Mark, Motion, Outcome
from bot.games.fullcircle.state import Event, EventKind, FullCircle
from bot.games.seats import Seat
from bot.games.wordspin.sheets import Entry, Sheet
from bot.games.wordspin.spins import Spin
from bot.games.wordspin.state import Judgement, Round, Wordspin
from bot.words import Category

OPENING = {"id": 1, "guild": 1, "channel": 1, "starter": 1, "seed": 0, "active_at": 0}


async def test_whole_games_of_both_kinds_survive_kills(monkeypatch):
    # Two restarts in one second could open too many DM channels between them.
    monkeypatch.setattr("benchmarks.standin.limits.DM_OPENINGS_A_SECOND", None)
    hasty = Habits(seconds=20, finish=5, slowness=0.01, prompt=1, disputes=1)
    plan = Plan(kills=2, bots=1, tables=3, longest_life=1.5, long_outages=0, habits=hasty, seed=5)
    findings = await play_through_kills(plan)
    assert not findings.faults
    assert all(findings.checked[kind] for kind in ("games", "words", "votes", "moves"))


@pytest.mark.parametrize(
    ("words", "is_counted", "space", "faults"),
    [
        (["BOSTON"], True, 3, []),
        (["BERLIN"], True, 3, ["Lost, of words: BOSTON"]),
        (["BOSTON"], False, 3, ["Lost, of votes"]),
        (["BOSTON"], True, 6, ["After round 1"]),
        ([], True, 0, ["Lost, of words: BOSTON", "Ada was moved back"]),
    ],
)
def test_the_audit_of_a_round_notices(words, is_counted, space, faults):
    discord = StandIn()
    ada, findings = Person(discord, "Ada"), Findings()
    player = ada.user.id
    card = discord.channels.post(discord.add_channel(), discord.bot, {"content": " ".join(words)})
    ballot = Ballot(
        number=1,
        word="BERGEN",
        letters="BERGEN",
        motion=Motion.DISQUALIFY,
        mover=player,
        voters=frozenset({player}),
        outcome=Outcome.FAILED,
        marks=frozenset({Mark(player, backs_word=True)} if is_counted else ()),
    )
    saved = Wordspin(
        **OPENING,
        seats=(Seat(player=player, name="Ada", order=0, piece=0, position=space),),
        ballots=(ballot,),
        latest_round=Round(
            number=1,
            host=player,
            spin=Spin("B", "N", Category.PLACE),
            spun_at=0,
            sheets=(Sheet(player, tuple(Entry(word, word) for word in words)),),
            rulings=dict.fromkeys(words, Judgement(spelt=True, in_category=True)),
        ),
    )
    played = PlayedRound(1, card, card, float("inf"), reveal=card, board=card, saved=saved)
    played.sent, played.voters = [Sent(ada, "BOSTON", ada.dm("boston"))], [ada]
    played.first_acted_at[ada] = 0

    audit_game([played], findings)
    assert len(findings.faults) == len(faults)
    assert all(map(str.startswith, findings.faults, faults))


@pytest.mark.parametrize(("acted_at", "penalised"), [(99, 1), (101, 0), (None, 0)])
def test_a_timeout_is_a_penalty_only_for_someone_who_acted_in_time(acted_at, penalised):
    discord, findings = StandIn(), Findings()
    before = FullCircle(**OPENING, seats=(Seat(player=7, name="Ada", order=0, piece=0),))
    after = replace(before, news=(Event(EventKind.TIMEOUT, 7, deadline=100),))
    news = discord.channels.post(discord.add_channel(), discord.bot, {})
    audit_turn(PlayedTurn(before, acted_at, news=news, after=after), findings)
    assert len(findings.penalised) == len(findings.faults) == penalised


def test_a_copy_is_known_by_its_controls_and_an_announcement_may_be_made_again():
    discord = StandIn()
    channel = discord.add_channel()
    bodies = [
        {"content": "Ben joins"},
        {"content": "Spin!", "components": [{"custom_id": "wordspin:spin:7:2"}]},
        {"content": "Your spin", "components": [{"custom_id": "wordspin:spin:7:2"}]},
        {"content": "Spin!", "components": [{"custom_id": "wordspin:spin:7:3"}]},
        {"content": "Ben joins"},
        {"content": "Ben joins"},
    ]
    posted = [discord.channels.post(channel, discord.bot, body) for body in bodies]
    names = list(map(identity, posted, [None, *posted]))
    assert [names.index(name) for name in names] == [0, 1, 1, 3, 4, 4]
