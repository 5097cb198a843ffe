import pytest

from bot.games.refusals import Refusal, TableReason
from cogs.records.sharing import (
    MOST_BY_A_PERSON,
    MOST_IN_A_CHANNEL,
    QUIET_SECONDS,
    RecentPosts,
    SharingReason,
)
from tests.records.club import ANN, MONDAY, play
from tests.server import verbs_of


async def beat(server, *players, **details):
    players = [getattr(each, "id", each) for each in players]
    await play(server.bot.services.store, *players, guild=server.guild.id, **details)


async def test_stats_give_the_last_games_change_in_private_only(server):
    ada, ben = server.ada, server.ben
    await beat(server, ada, ben)
    assert (await ada.use("wordspin stats")).facts("change") == ["+69"]
    await beat(server, ben, ada, at=MONDAY + 1)
    stats = await ben.use("wordspin stats", player=ada)
    assert int(*stats.facts("change")) < 0

    await server.restart()
    await ben.press("share-stats", stats)
    assert server.newest.facts("name") == ["Ben", "Ada"]
    assert server.newest.facts("rating") == stats.facts("rating")
    assert server.newest.facts("change") == []


async def test_a_posted_leaderboard_has_names_and_no_mentions(server):
    sly = server.add_person("Sly", nick="@everyone")
    await beat(server, server.ada, sly, ANN)
    await server.ben.press("share-leaderboard", await server.ben.use("wordspin leaderboard"))
    [posted] = server.messages
    assert "Ada" in server.newest.line("🥇")
    assert "@\u200beveryone" in server.newest.line("🥈")
    assert "<@" not in posted.content
    assert str(ANN) not in posted.content
    assert verbs_of(posted) == []


async def test_the_same_page_is_posted_once_in_a_while(server):
    await beat(server, server.ada, server.ben)
    for command in ("wordspin leaderboard", "wordspin stats"):
        assert not (await server.ada.use(command, share=True)).private
        again = await server.ada.use(command, share=True)
        assert (again.private, again.refused) == (True, SharingReason.JUST_POSTED)
    await server.wait(QUIET_SECONDS + 1)
    await server.ada.use("wordspin stats", share=True)
    assert len(server.messages) == 3


async def test_neither_an_empty_board_nor_a_barred_member_is_posted(server):
    assert (await server.ada.use("wordspin leaderboard", share=True)).private
    await server.mo.use("wordspin-admin bar", player=server.ben)
    assert (await server.ben.use("wordspin stats", share=True)).refused is TableReason.BARRED
    assert server.messages == []


@pytest.mark.parametrize(
    ("most", "who_and_where"),
    [(MOST_BY_A_PERSON, lambda n: (1, n)), (MOST_IN_A_CHANNEL, lambda n: (n, 1))],
)
def test_neither_a_person_nor_a_crowd_can_flood(most, who_and_where):
    posts = RecentPosts()
    for n in range(most):
        posts.admit(n, *who_and_where(n), subject=n)
    with pytest.raises(Refusal, match="TOO_MANY_POSTS"):
        posts.admit(most, *who_and_where(most), subject=most)
    posts.admit(QUIET_SECONDS, *who_and_where(most), subject=most)
