"""A daily result tells the truth about why its player is not in the ranking."""

import pytest

from tests.records.club import another_server, fix_daily_spin, play_daily
from tests.server import verbs_of


@pytest.fixture(autouse=True)
async def _ada_is_barred(server):
    await fix_daily_spin(server)
    await server.mo.use("wordspin-admin bar", player=server.ada)


async def test_share_is_offered_only_once_the_bar_is_lifted(server):
    assert verbs_of(await play_daily(server.ada, "boston")) == []
    await server.mo.use("wordspin-admin unbar", player=server.ada)
    assert verbs_of(await server.ada.use("wordspin daily")) == ["daily-share"]


@pytest.mark.wording
async def test_the_result_names_the_bar_only_where_it_applies(server):
    await server.ada.use("wordspin daily")
    by_dm = await server.ada.dm("boston done")
    for result in (by_dm, await server.ada.use("wordspin daily")):
        assert "barred you" in result
        assert "share" not in result.lower()
    channel, ada = another_server(server, server.ada)
    assert "You played somewhere else" in await ada.use("wordspin daily", channel)
