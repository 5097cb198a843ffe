import pytest

from bot.games.fullcircle.state import FIRST_MOVE_HELD_SECONDS
from bot.games.game import EndReason, Happening, Unrated
from bot.games.nights import Hindrance
from bot.games.refusals import TableReason
from bot.games.rematches import LONGEST_GAP_SECONDS
from cogs.table.roll_call import LEFT_OUT
from tests.fullcircle.play import begin, lay, mover
from tests.records.club import game_in, tables_naming
from tests.server import text_of
from tests.wordspin.play import move_on, play_round, reveal, sit_down, spin

WINNING, LOSING = "boston berlin", "banjo"


async def first_game(winner, *others, **options):
    await sit_down(winner, *others, length=5, **options)
    await play_round({winner: WINNING, **dict.fromkeys(others, LOSING)})


async def games_of(person, kind="wordspin"):
    return (await person.use(f"{kind} stats")).facts("games")


def seated(server):
    return [seat.name or seat.level for seat in server.game.seats]


def pinged(message):
    return {each.id for each in message.mentions}


def night_in(server):
    """Each line of the night's score: its points, and its first name."""
    rows = [
        line.split()
        for line in server.text("ending").splitlines()
        if line[:1] in ("🥇", "🥈", "🥉")
    ]
    return [(int(row[1]), row[3].rstrip(",")) for row in rows]


async def test_everyone_keeps_their_seat_and_is_pinged_once(server):
    ada, ben, cleo = server.ada, server.ben, server.cleo
    await first_game(ada, ben, cleo)
    await ben.press("again")
    assert seated(server) == ["Ben", "Ada", "Cleo"]
    assert server.game.starter == server.game.host.player == ben.id
    assert pinged(server.card("lobby")) == {ada.id, cleo.id}

    assert (await ada.press("again")).refused is None
    assert (await ada.press("again")).refused is TableReason.ALREADY_SEATED
    assert (await cleo.press("switch")).refused is TableReason.OTHER_GAME
    assert server.kinds.count("lobby") == 2

    await ben.use("wordspin stop")
    await ben.press("again")
    assert seated(server) == ["Ben", "Ada", "Cleo"]
    assert pinged(server.card("lobby")) == {ada.id}, "Cleo has not answered her first ping"


async def test_a_sleeper_drops_out_at_the_reveal_and_costs_their_team_nothing(server):
    ada, ben, cleo = server.ada, server.ben, server.cleo
    await sit_down(ada, ben, cleo, length=5, teams=2)
    await play_round({ada: WINNING, ben: LOSING, cleo: WINNING})
    await ben.press("again")
    assert {seat.name: seat.team for seat in server.game.seats} == {"Ada": 1, "Ben": 2, "Cleo": 1}

    await spin(ben)
    await ada.dm(WINNING)
    await ben.dm(LOSING)
    await server.wait(62)
    assert server.notices == [("Cleo", Happening.ABSENT)]
    assert "Cleo" not in server.text("reveal")
    await move_on(ada, ben)
    assert server.newest_key == "ending"
    assert (await games_of(ada), await games_of(cleo)) == (["2"], ["1"])


async def test_a_sleeper_is_no_rival_to_be_rated_against(server):
    await sit_down(server.ada, server.ben, spinner="fair")
    await server.ada.use("wordspin stop")
    await server.ada.press("again")
    await server.ada.press("spin")
    await server.wait(75)
    assert seated(server) == ["Ada"]
    assert server.game.unrated is Unrated.ALONE


async def test_the_first_spin_never_waits_for_a_sleeper(server):
    await first_game(server.ada, server.ben, server.cleo)
    await server.ada.press("again")
    await server.ada.use("wordspin leave")
    await spin(server.cleo)
    assert server.game.round.host == server.cleo.id


async def test_a_restart_in_the_first_minute_drops_nobody(server):
    await first_game(server.ada, server.ben)
    await server.wait(5)
    await server.ada.press("again")
    await spin(server.ada)
    await server.restart(after=70)
    await server.wait(40)
    assert seated(server) == ["Ada", "Ben"]
    assert server.game.host.player == server.ada.id


async def test_those_who_cannot_be_seated_are_named_and_those_who_went_are_not(server):
    ada, ben, cleo, dev, mo = server.ada, server.ben, server.cleo, server.dev, server.mo
    await sit_down(ada, ben, cleo, dev, mo)
    await ada.use("wordspin add-computer", level="easy")
    await dev.use("wordspin add-computer", level="hard")
    await ada.use("wordspin kick", player=dev)
    await mo.use("wordspin leave")
    await ada.use("wordspin stop")
    await mo.use("wordspin-admin bar", player=cleo)
    await ben.use("wordspin start", server.guild.create_text_channel("other"))

    await ada.press("again")
    assert seated(server) == ["Ada", "easy"]
    assert server.text("lobby").says(LEFT_OUT[Hindrance.ELSEWHERE], names="Ben")
    assert server.text("lobby").says(LEFT_OUT[Hindrance.BARRED], names="Cleo")


@pytest.mark.parametrize("kind", ["wordspin", "fullcircle"])
async def test_starting_or_joining_elsewhere_gives_up_a_kept_seat(server, kind):
    await first_game(server.ada, server.ben, server.cleo)
    await server.ada.press("again")
    other = server.guild.create_text_channel("other")
    await server.ben.use(f"{kind} start", other)
    await server.cleo.use(f"{kind} join", other)
    assert seated(server) == ["Ada"]
    assert len(game_in(server, other).people) == 2


async def test_the_night_adds_up_across_games_and_restarts_and_forgets_on_request(server):
    ada, ben, cleo = server.ada, server.ben, server.cleo
    await first_game(ada, ben, cleo)
    assert night_in(server) == []
    assert "🌙" in server.text("ending"), "it says that there will be a score"
    await cleo.use("wordspin stats")

    await server.restart()
    await ben.press("switch")
    await cleo.use("fullcircle leave")
    await ada.press("join")
    await ben.use("fullcircle begin")
    if await mover(ada, ben) is ada:
        await ada.press("pass")
    await lay(ben, "BLACKBOARD")
    await ada.use("fullcircle leave")
    assert night_in(server) == [(5, "Ben"), (3, "Ada"), (2, "Cleo")]
    assert (await cleo.use("fullcircle status")).facts("score") == ["2"]
    assert (await server.dev.use("fullcircle status")).facts("score") == []

    await cleo.press("forget", await cleo.use("wordspin forget-me"))
    store = server.bot.services.store
    assert await tables_naming(store, cleo.id) == await tables_naming(store, "Cleo") == set()
    await ben.use("wordspin play-again")
    assert server.game.options.length == 5, "as it was before Full Circle"
    await play_round({ben: WINNING})
    assert night_in(server) == [(8, "Ben"), (3, "Ada")]


@pytest.mark.parametrize("how", ["start", "gap"])
async def test_a_new_night(server, how):
    await first_game(server.ada)
    if how == "gap":
        await server.wait(LONGEST_GAP_SECONDS + 1)
    await server.ada.use("wordspin start" if how == "start" else "wordspin play-again")
    assert (server.game.night.games, server.game.night.scores) == (0, ())


async def test_the_leaders_get_full_circles_seats(server):
    people = [server.ada, server.ben, server.cleo, server.dev, server.mo]
    await sit_down(*people, length=5)
    await spin(server.ada)
    await reveal(dict.fromkeys(people, WINNING) | {server.ben: LOSING})
    await move_on(*people)
    lobby = await server.ada.use("fullcircle play-again")
    assert seated(server) == ["Ada", "Cleo", "Dev", "Mo"]
    assert lobby.says(LEFT_OUT[Hindrance.NO_ROOM], names="Ben")


async def test_those_who_did_not_fit_get_their_seats_and_teams_back(server):
    ada, *others = people = [server.ada, server.ben, server.cleo, server.dev, server.mo]
    await sit_down(*people, length=5, teams=2)
    await ada.use("wordspin add-computer", level="easy")
    teams = {seat.name: seat.team for seat in server.game.seats}

    async def to_full_circle_and_back():
        await ada.use("wordspin stop")
        await ada.use("fullcircle play-again")
        assert seated(server) == ["Ada", "Ben", "Cleo", "Dev"]
        await server.restart()
        await ada.use("fullcircle stop")
        await ada.use("wordspin play-again")
        assert {seat.name: seat.team for seat in server.game.seats} == teams
        return pinged(server.card("lobby"))

    assert await to_full_circle_and_back() == {others[-1].id}
    assert await to_full_circle_and_back() == set(), "nobody has answered their first ping"


async def rematch_due_to_a_kept_seat(server):
    first, second = await begin(server.ada, server.ben, target=10)
    await lay(first, "BLACKBOARD")
    await first.press("again")
    await first.press("begin")
    assert await mover(first, second) is second
    return first, second


async def test_pressing_play_claims_the_first_move_and_a_whole_turn(server):
    first, second = await rematch_due_to_a_kept_seat(server)
    await second.press("play")
    await server.wait(80)
    assert await mover(first, second) is second


@pytest.mark.parametrize("word", ["BAG", "BLACKBOARD"])
async def test_nobody_wins_full_circle_against_a_sleeper(server, word):
    first, second = await rematch_due_to_a_kept_seat(server)
    await server.wait(FIRST_MOVE_HELD_SECONDS + 1)
    assert await mover(first, second) is first
    await lay(first, word)
    await server.wait(91)
    assert text_of(server.messages[-1]).ending is EndReason.NO_RIVAL
    assert await games_of(first, "fullcircle") == await games_of(second, "fullcircle") == ["1"]


async def test_a_rematch_is_not_called_unrated_before_the_kept_seats_have_played(server):
    first, second = await rematch_due_to_a_kept_seat(server)
    assert server.text("lobby").unrated is None
    assert (await first.use("fullcircle status")).unrated is None
    await lay(second, "BAG")
    assert server.game.unrated is None
