import re
from dataclasses import replace

import pytest

from bot.art import RaceScene
from bot.catalogue import speaking
from bot.games import seating
from bot.games.awards import Feat
from bot.games.fullcircle import awards as fullcircle
from bot.games.fullcircle.state import FullCircle, Turn
from bot.games.game import EndReason
from bot.games.nights import Hindrance
from bot.games.rematches import night_after, reseated
from bot.games.seats import ScoredWord, Tally
from bot.games.wordspin.awards import awards_of
from bot.games.wordspin.state import Lap, Options, Phase, Wordspin
from cogs.delivery.cards import Moment
from cogs.fullcircle.presenter import FullCirclePresenter
from cogs.kit.text import size
from cogs.table.endings import ending_card
from cogs.table.names import team_name
from cogs.table.roll_call import with_roll_call
from cogs.wordspin.presenter import WordspinPresenter
from tests.language.pseudo import pseudo_language
from tests.records.club import ANN, BOB, CAT, DAN, MONDAY, game_of, seat, won
from tests.wordspin.play import play_round, sit_down


def wrote(player, position, word, points=3):
    return seat(player, position, tally=Tally(best=(ScoredWord(word, points),)))


def given(awards):
    return {a.feat: ([each.player for each in a.holders], a.amount) for a in awards}


def night_of(game):
    return {each.guest.player: each.points for each in night_after(game).scores}


async def test_the_winners_card_has_its_awards_and_the_race(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben, length=7)
    await play_round({ada: "banjo", ben: "boston birmingham"})
    await play_round({ben: "cart", ada: "carrot chestnut"}, "C", "T", "food")
    ending = server.text("ending")
    assert ending.line("⭐").facts("words") == ["CHESTNUT"]
    assert "Ada" in ending.line("🚀")
    assert ending.line("🚀").numbers == [4]
    assert "💎" not in ending, "each had two"
    assert len(server.card("ending").attachments) == 1
    last = await server.bot.services.store.games.latest_in(server.channel.id)
    race = WordspinPresenter().winning_scene(last)
    assert [(line.name, line.positions) for line in race.lines] == [
        ("Ada", (1, 7)),
        ("Ben", (5, 6)),
    ]


def test_no_award_is_shared_by_everyone_or_passed_on_from_the_kicked():
    assert awards_of(won(game_of(wrote(ANN, 9, "BOSTON"), wrote(BOB, 3, "BERLIN")))) == []
    game = game_of(wrote(ANN, 9, "BOSTON"), wrote(BOB, 3, "BANJO", 1))
    assert given(awards_of(won(game))) == {Feat.BEST_WORD: ([ANN], 3)}
    game = replace(game, departed=(wrote(CAT, 3, "BRIGHTON"),), kicked=frozenset({CAT}))
    assert awards_of(won(game)) == []


def test_originality_and_a_comeback_need_the_whole_game():
    history = (Lap(1, {1: 0, 2: 3}, {2: 1}), Lap(2, {1: 20, 2: 19}, {1: 1, 2: 1}))
    game = won(game_of(ANN, BOB, history=history))
    assert given(awards_of(game)) == {Feat.MOST_ORIGINAL: ([BOB], 2), Feat.COMEBACK: ([ANN], 3)}
    begun_long_ago = replace(game, history=history[1:])
    assert awards_of(begun_long_ago) == []
    assert not isinstance(WordspinPresenter().winning_scene(begun_long_ago), RaceScene)


def test_moving_second_in_full_circle_is_no_comeback():
    history = (Turn(2, {1: 0, 2: 9}), Turn(1, {1: 20, 2: 6}, taken=3))
    game = won(game_of(ANN, BOB, kind=FullCircle, history=history))
    assert given(fullcircle.awards_of(game)) == {Feat.BIGGEST_STEAL: ([ANN], 3)}
    race = FullCirclePresenter().winning_scene(game)
    assert [line.positions for line in race.lines] == [(0, 20), (9, 6)]


def test_the_nights_points_go_by_place_and_practice_earns_none():
    game = won(game_of(seat(ANN, 9), seat(BOB, 5), seat(CAT, 5), seat(DAN, 1)))
    assert night_of(game) == {ANN: 3, BOB: 2, CAT: 2}
    assert night_of(replace(game, self_judged=True)) == {}
    teams = game_of(seat(ANN, 9, team=1), seat(BOB, 9, team=1), seat(CAT, 5, team=2))
    assert night_of(teams.ended(EndReason.WON, MONDAY, (ANN, BOB))) == {ANN: 3, BOB: 3, CAT: 2}


@pytest.mark.parametrize("presenter", [WordspinPresenter(), FullCirclePresenter()])
@pytest.mark.parametrize("hindered", [0, 20])
def test_a_hundred_long_names_fit_in_a_longer_language(presenter, hindered):
    crowd = [replace(wrote(ANN * 10 + n, 100 - n, "B" * 40), name="_" * 32) for n in range(100)]
    last = won(game_of(*crowd, phase=Phase.REVIEW, options=Options(length=100)))
    lobby = presenter.game_type(
        id=1, guild=1, channel=1, starter=ANN * 10, seed=0, active_at=MONDAY
    )
    why = [Hindrance.BARRED, Hindrance.ELSEWHERE] * hindered
    away = dict(zip((each.player for each in crowd[1:]), why, strict=False))
    lobby = reseated(last, seating.seat(lobby, ANN * 10, "Ann"), away)
    with speaking(pseudo_language()):
        cards = with_roll_call(lobby, presenter.cards(lobby))
        contents = [card.render(Moment(MONDAY, 1)) for card in cards]
        ending = ending_card(replace(last, night=lobby.night), WordspinPresenter(), tuple)
        [embed] = ending.render(Moment(MONDAY, 1)).embeds
    assert all(size(content.text) <= 1800 for content in contents)
    assert [p for content in contents for p in content.ping] == [s.player for s in lobby.seats[1:]]
    assert len(lobby.seats) == (100 - 2 * hindered if isinstance(lobby, Wordspin) else 4)
    assert size(embed.description) <= 4096
    assert "🌙" in embed.description


def crowd_in_teams(**details):
    """Four teams of 25 on Finish, of which Team 2 has scored most."""
    seats = [replace(seat(ANN * 10 + n, 10, team=n % 4 + 1), name=f"P{n}") for n in range(100)]
    totals = {1: 11, 2: 13, 3: 12, 4: 10}
    options = Options(length=10, teams=4)
    game = game_of(*seats, phase=Phase.REVIEW, options=options, team_totals=totals, **details)
    return game.ended(EndReason.WON, MONDAY, tuple(each.player for each in game.members_of(2)))


def ending_of(game):
    [embed] = ending_card(game, WordspinPresenter(), tuple).render(Moment(MONDAY, 1)).embeds
    return embed.description


def test_a_tie_between_teams_shows_the_totals_that_broke_it():
    told = WordspinPresenter().last_words(crowd_in_teams())
    assert re.findall(r"\((\d+)\)", told) == ["13", "12", "11", "10"]


def test_a_crowds_status_has_people_of_every_team_and_marks_the_winning_one():
    rows = WordspinPresenter().status(crowd_in_teams(), MONDAY).splitlines()
    shown = [sum(row.endswith(f"({team_name(team)})") for row in rows) for team in (1, 2, 3, 4)]
    assert min(shown) >= max(2, max(shown) - 1)
    assert [team_name(2) in row for row in rows if "🏆" in row] == [True]


def test_the_night_names_a_large_team_and_not_its_first_few():
    game = crowd_in_teams()
    ending = ending_of(replace(game, night=night_after(game)))
    medals = [row.partition(" · ")[2] for row in ending.splitlines() if row[:1] in ("🥇", "🥈")]
    assert medals == [team_name(2), team_name(3)]


def test_the_ending_has_a_team_whose_people_all_left():
    gone = replace(seat(BOB, 4, team=2, total=4), name="Bob")
    game = game_of(seat(ANN, 9, team=1), options=Options(teams=2), phase=Phase.REVIEW)
    ending = ending_of(won(replace(game, departed=(gone,))))
    assert team_name(2) in ending
    assert "Bob" in ending
