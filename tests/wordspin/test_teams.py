"""Teams, as their players meet them."""

from bot.games.game import Unrated
from bot.games.refusals import TableReason
from cogs.table.names import team_name
from cogs.wordspin.turn_card import board_scene
from tests.server import verbs_of
from tests.wordspin.play import headline, move_on, play_round, reveal, sit_down, spin, standing


def teams_of(server):
    return [seat.team for seat in server.game.seats]


async def test_a_plain_game_has_no_teams(server):
    await sit_down(server.ada)
    assert "team" not in verbs_of(server.card("lobby"))
    assert (await server.ben.use("wordspin join", team=1)).refused is TableReason.NO_TEAMS


async def test_teams_are_dealt_evenly_or_picked_and_computers_fill_in(server):
    ada, ben, cleo = server.ada, server.ben, server.cleo
    await sit_down(ada, ben, teams=3)
    await ada.press("add-computer")
    assert teams_of(server) == [1, 2, 3]
    assert server.text("lobby").unrated is Unrated.TEAMS
    await server.restart()
    await ben.press("team:3")
    await cleo.use("wordspin join", team=3)
    assert teams_of(server) == [1, 3, 2, 3]
    assert {"Ben", "Cleo"} <= set(server.text("lobby").line(team_name(3)).split())
    assert (await cleo.use("wordspin join", team=3)).refused is TableReason.ALREADY_IN_TEAM
    assert (await cleo.use("wordspin join", team=4)).refused is TableReason.NO_SUCH_TEAM
    await spin(ada)
    assert (await cleo.use("wordspin join", team=1)).refused is TableReason.TEAM_IS_FIXED


async def test_a_team_moves_by_its_mean_and_back_only_if_none_of_it_formed_a_word(server):
    ada, ben, cleo, dev = people = server.ada, server.ben, server.cleo, server.dev
    await sit_down(*people, teams=2)
    await play_round({ada: "boston berlin bergen", ben: "boston", cleo: "", dev: "bangkok"})
    assert [await standing(each) for each in people] == [(5, 9), (3, 3), (5, 0), (3, 2)]
    await play_round({ben: "bzzqn", cleo: "banjo", dev: "", ada: ""})
    assert [await standing(each) for each in people] == [(6, 9), (0, 3), (6, 1), (0, 2)]
    assert [(p.number, p.position) for p in board_scene(server.game).pieces] == [(0, 6), (1, 0)]
    assert server.game.trail_of(server.game.seats[2]) == {1: 5, 2: 6}


async def test_a_late_joiner_takes_the_smallest_team_and_a_leaver_cannot_change_sides(server):
    ada, ben, cleo, dev = server.ada, server.ben, server.cleo, server.dev
    await sit_down(ada, ben, cleo, teams=2)
    await spin(ada)
    await reveal({ada: "boston berlin", ben: "boston", cleo: ""})
    await cleo.use("wordspin leave")
    await move_on(ada, ben)
    assert await standing(ada) == (3, 6), "Leaving after the reveal must not lift the mean"
    assert (await cleo.use("wordspin join", team=2)).refused is TableReason.TEAM_IS_FIXED
    await cleo.press("join")
    await dev.press("join")
    assert teams_of(server) == [1, 2, 1, 2]
    assert await standing(dev) == (3, 0)


async def test_each_member_wins_but_not_one_who_joins_at_the_finish(server):
    ada, ben, cleo, dev = server.ada, server.ben, server.cleo, server.dev
    await sit_down(ada, ben, cleo, teams=2, length=5)
    await spin(ada)
    await reveal({ada: "boston berlin bergen", ben: "boston", cleo: "bangkok"})
    await dev.use("wordspin join", team=1)
    await move_on(ada, ben, cleo)
    assert team_name(1) in headline(server)
    winners = (await ben.use("wordspin status")).line("Winner:")
    assert [each.mention in winners for each in (ada, ben, cleo, dev)] == [True, False, True, False]
    assert "Wins: 1" in await cleo.use("wordspin stats")
    assert "Wins: 0" in await ben.use("wordspin stats")


async def test_the_options_panel_deals_the_lobby_into_teams_and_out_again(server):
    await sit_down(server.ada, server.ben, server.cleo)
    panel = await server.ada.pick("2", await server.ada.press("options"))
    assert teams_of(server) == [1, 2, 1]
    assert verbs_of(server.card("lobby")).count("team") == 2
    await server.ada.pick("0", panel)
    assert teams_of(server) == [None] * 3
