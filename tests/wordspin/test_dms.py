import discord
import pytest
from simcord.backend.models.message import MessageSticker, Poll, PollAnswer

from bot.games.wordspin.actions import WordspinReason
from bot.games.wordspin.reading import MOST_WORDS
from bot.games.wordspin.sheets import Conflict, Entry
from bot.games.wordspin.spins import Flaw
from bot.words import Category
from cogs.settings.refusals import SettingsReason
from cogs.wordspin.category_phrases import PHRASES
from cogs.wordspin.sheet_view import fingerprint
from cogs.wordspin.wording import NO_WORDS
from tests.records.club import fix_daily_spin
from tests.server import control_on, links_of, text_of, verbs_of
from tests.wordspin.play import (
    note_on,
    play_round,
    points_in,
    reveal,
    sheet_in,
    sit_down,
    spin,
    start_minute,
    title_of,
)

DONE = "✅"


@pytest.fixture
async def ada(server):
    await start_minute(server.ada, server.ben)
    return server.ada


async def test_the_answer_has_the_sheet_the_spin_the_time_done_and_a_way_back(server, ada):
    await server.wait(18)
    reply = await ada.dm("1. Boston 2) **Berlin** 🎉")
    assert sheet_in(reply) == ["BOSTON", "BERLIN"]
    assert title_of() in reply
    assert f"<t:{round(ada.last_dm.created_at.timestamp()) + 42}:R>" in reply
    assert verbs_of(ada.replies[-1]) == ["done"]
    [back] = links_of(ada.replies[-1])
    assert back.endswith(f"/{server.channel.id}")


async def test_the_last_seconds_are_given_as_plain_text(server, ada):
    await server.wait(53)
    assert (await ada.dm("boston")).line("⏰").numbers == [7]


async def test_a_known_phrase_stays_together(ada):
    assert sheet_in(await ada.dm("buenos aires boston")) == ["BUENOS AIRES", "BOSTON"]


async def test_crossing_out_and_replacing(ada):
    await ada.dm("boston berlin bangkok")
    assert sheet_in(await ada.dm("-berlin")) == ["BOSTON", "BANGKOK"]
    assert sheet_in(await ada.dm("boston → bonn")) == ["BONN", "BANGKOK"]
    assert sheet_in(await ada.dm("bonn > paris")) == ["BONN", "BANGKOK"]
    assert sheet_in(await ada.dm("- brain")) == ["BONN", "BANGKOK", "BRAIN"]
    assert sheet_in(await ada.dm("banjo ~~bonn~~")) == ["BANGKOK", "BRAIN", "BANJO"]
    assert (await ada.dm("-bergen")).rejected == {"BERGEN": Conflict.NOT_ON_SHEET}


async def test_dashed_words_that_are_not_on_the_sheet_are_a_list(ada):
    assert sheet_in(await ada.dm("-boston\n-berlin")) == ["BOSTON", "BERLIN"]


async def test_a_refused_word_gives_its_reason_and_takes_no_box(ada):
    reply = await ada.dm(f"bin london bath b{'n' * 40} b0ston boston boston")
    assert reply.rejected == {
        "BIN": Flaw.TOO_SHORT,
        "LONDON": Flaw.WRONG_FIRST,
        "BATH": Flaw.LACKS_OTHER,
        f"B{'N' * 40}": Flaw.TOO_LONG,
        "BOSTON": Conflict.ALREADY_WRITTEN,
    }
    assert reply.line("BNNN").numbers == [40]
    assert note_on(with_digits=("b0ston",)) in reply
    assert sheet_in(reply) == ["BOSTON"]


async def test_the_answer_is_no_oracle(ada):
    right = await ada.dm("boston")
    wrong = await ada.dm("boston > bxsten")
    assert wrong.replace("BXSTEN", "BOSTON") == right


async def test_editing_or_deleting_a_dm_changes_only_its_own_words(ada):
    await ada.dm("bostn berlin")
    first = ada.last_dm
    await ada.dm("bangkok")
    assert sheet_in(await ada.edit_dm(first, "boston berlin")) == ["BERLIN", "BANGKOK", "BOSTON"]
    assert sheet_in(await ada.delete_dm(first)) == ["BANGKOK"]


async def test_an_edit_does_not_revive_what_was_since_replaced_or_crossed_out(ada):
    await ada.dm("boston berln bonn")
    first = ada.last_dm
    await ada.dm("boston > bern, -bonn")
    assert sheet_in(await ada.edit_dm(first, "boston berlin bonn")) == ["BERN", "BERLIN"]


async def test_editing_a_replacement_starts_again_from_the_old_word(ada):
    await ada.dm("boston bonn")
    await ada.dm("boston > berln")
    assert sheet_in(await ada.edit_dm(ada.last_dm, "boston > xerlin")) == ["BOSTON", "BONN"]
    assert sheet_in(await ada.edit_dm(ada.last_dm, "boston > berlin")) == ["BERLIN", "BONN"]


async def test_typing_done_is_pressing_it_unless_it_fits_the_spin(server, ada):
    assert DONE not in await ada.dm("boston")
    assert DONE in await ada.dm("Done!")
    await server.ben.dm("done")
    await ada.press("ready")
    await spin(server.ben, "D", "E")
    assert sheet_in(await ada.dm("done")) == ["DONE"]


async def swap(person, word, *, instead_of):
    sheet, name = person.replies[-1], f"swap:{word}:{fingerprint(Entry(instead_of, instead_of))}"
    assert {word, instead_of} <= set(control_on(sheet, name).label.split())
    await person.press(name, sheet)


async def test_words_that_do_not_fit_are_offered_each_box(ada):
    reply = await ada.dm("boston berlin bangkok bonn bergen")
    assert reply.rejected == {"BONN": Conflict.NO_ROOM, "BERGEN": Conflict.NO_ROOM}
    await swap(ada, "BONN", instead_of="BERLIN")
    assert sheet_in(text_of(ada.replies[-1])) == ["BOSTON", "BONN", "BANGKOK"]
    await swap(ada, "BERGEN", instead_of="BANGKOK")
    assert sheet_in(text_of(ada.replies[-1])) == ["BOSTON", "BONN", "BERGEN"]
    assert verbs_of(ada.replies[-1]) == ["done"]
    assert len(links_of(ada.replies[-1])) == 1


async def test_done_in_the_dm_ends_the_minute_once_everyone_has_pressed_it(server, ada):
    await ada.dm("boston")
    assert DONE in await ada.press("done", ada.replies[-1])
    assert "Ada" in server.newest
    await server.ben.use("wordspin done")
    assert points_in(server.newest) == {"BOSTON": 3}


async def test_a_late_word_edit_or_deletion_changes_nothing(server, ada):
    await server.wait(59.5)
    await ada.dm("boston")
    in_time = ada.last_dm
    await server.wait(0.6)
    assert (await ada.dm("berlin")).refused is WordspinReason.TOO_LATE
    await server.wait(2)
    assert (await ada.edit_dm(in_time, "bonn")).refused is WordspinReason.TOO_LATE
    await ada.delete_dm(in_time)
    assert points_in(server.newest) == {"BOSTON": 3}


async def test_no_word_shows_in_the_channel_or_in_status_before_the_reveal(server, ada):
    await ada.dm("bergen")
    await server.ben.use("wordspin write", words="bangkok")
    await server.wait(55)
    public = [*map(text_of, server.messages), await server.ben.use("wordspin status")]
    assert not [text for text in public if "BERGEN" in text or "BANGKOK" in text]
    assert set(points_in(await reveal({ada: "", server.ben: ""}))) == {"BERGEN", "BANGKOK"}


def points_to_the_channel(server, reply):
    """With neither a refusal nor a sheet."""
    return server.channel.mention in reply and not reply.refused and not reply.numbers


async def test_other_dms_get_a_pointer_at_most_once_a_minute(server):
    stranger, ada = server.dev, server.ada
    assert "/wordspin start" in await stranger.dm("hello")
    assert not await stranger.dm("anyone?")
    await server.wait(61)
    assert await stranger.dm("hello?")

    await sit_down(ada)
    assert points_to_the_channel(server, await ada.dm("boston"))
    assert not await ada.dm("berlin")


async def test_a_word_sent_between_rounds_is_not_carried_into_the_next(server):
    await sit_down(server.ada)
    await play_round({server.ada: "boston"})
    assert (await server.ada.dm("berlin")).refused is WordspinReason.TOO_LATE
    await spin(server.ada)
    assert sheet_in(await server.ada.dm("banjo")) == ["BANJO"]


async def test_a_message_with_no_words_in_it_is_told_so(server):
    await start_minute(server.ada)
    answers = [
        await server.ada.dm("👍"),
        await server.ada.use("wordspin write", words="???"),
        await server.ada.dm("boston"),
        await server.ada.delete_dm(server.ada.last_dm),
    ]
    assert [answer.says(NO_WORDS) for answer in answers] == [True, True, False, False]


async def test_an_unlisted_full_name_stays_together_by_dm_and_by_command(server):
    await sit_down(server.ada, server.ben)
    await spin(server.ada, "J", "N", "name")
    assert sheet_in(await server.ada.dm("Jack Brown")) == ["JACK BROWN"]
    assert sheet_in(await server.ben.use("wordspin write", words="jill benson")) == ["JILL BENSON"]


async def test_a_word_refused_during_your_choice_is_not_written_by_a_restart(server):
    ada = server.ada
    await sit_down(ada, server.ben)
    await ada.use("wordspin spin", first="B", other="N")
    await server.wait(2)
    assert points_to_the_channel(server, await ada.dm("boston"))
    assert (
        await server.ben.use("wordspin spin", category="name")
    ).refused is WordspinReason.HOST_CHOOSES
    await server.wait(2)
    await ada.use("wordspin spin", category="place")
    await server.restart()
    assert sheet_in(await ada.dm("berlin")) == ["BERLIN"]


async def test_a_house_ruling_keeps_its_phrase_together_and_shows_in_the_reveal(server):
    assert (
        await server.mo.use("wordspin house-ruling", word="a, bc", ruling="place")
    ).refused is SettingsReason.NOT_A_WORD
    await server.mo.use("wordspin house-ruling", word="Bognor Blorp", ruling="place")
    await server.mo.use("wordspin house-ruling", word="Boston", ruling="not-place")
    await start_minute(server.ada)
    shown = await reveal({server.ada: "bognor blorp boston berlin"})
    place = PHRASES[Category.PLACE]
    reasons = {
        "BOGNOR BLORP": place.two_points,
        "BOSTON": place.one_point,
        "BERLIN": place.three_points,
    }
    assert all(shown.line(word).says(reason) for word, reason in reasons.items())
    has_a_note = [word for word in reasons if shown.line(word).facts("reason")]
    assert has_a_note == ["BOGNOR BLORP", "BOSTON"]


async def test_the_form_warns_of_answers_that_share_a_box(ada):
    form = await ada.press("write")
    assert note_on(crowded_box=True) in await ada.submit(form, "boston berlin bangkok")


@pytest.fixture(params=["table", "daily"])
async def writer(server, request):
    """Ada, alone in a minute of B, N, Places."""
    if request.param == "table":
        await start_minute(server.ada)
    else:
        await fix_daily_spin(server)
        await server.ada.use("wordspin daily")
    return server.ada


def scores_shown(person):
    return points_in("\n".join(map(text_of, [*person.server.messages, *person.replies])))


async def send(person, text="", **parts):
    before = len(person.replies)
    await person.member.send_dm(text, **parts)
    return "\n".join(map(text_of, person.replies[before:]))


async def test_done_after_words_writes_them_and_ends_the_minute(server, writer):
    await writer.dm("boston bangkok done")
    await server.wait(0.1)
    assert scores_shown(writer) == {"BOSTON": 3, "BANGKOK": 2}


async def test_done_while_the_bot_was_down_ends_the_minute(server, writer):
    async with server.bot_down():
        await writer.dm("boston")
        await writer.dm("done")
    await server.wait(1)
    assert scores_shown(writer) == {"BOSTON": 3}


async def test_one_players_missed_done_does_not_shut_out_anothers_missed_words(server, ada):
    await server.ben.use("wordspin done")
    async with server.bot_down():
        await ada.dm("boston done")
        await server.wait(5)
        await server.ben.dm("bangkok")
    assert points_in(server.newest) == {"BOSTON": 3, "BANGKOK": 2}


async def test_chat_takes_no_box_and_is_named(writer):
    reply = await writer.dm("back again, boston")
    assert sheet_in(reply) == ["BOSTON"]
    assert "BACK AGAIN" in reply


async def test_words_past_the_limit_are_refused_with_the_limit(writer):
    reply = await writer.dm("bonn " * MOST_WORDS + "berlin")
    assert sheet_in(reply) == ["BONN"]
    assert f" {MOST_WORDS} " in reply


PICTURE = {"id": "1", "filename": "a.png", "size": 1, "url": "a.png", "proxy_url": "a.png"}


async def test_words_are_read_from_a_forward_a_reply_and_a_caption(server, writer):
    source = await server.ben.member.send(server.channel, "boston")
    forward = {"type": 1, "message_id": source.id, "channel_id": server.channel.id}
    assert sheet_in(await send(writer, reference=forward)) == ["BOSTON"]
    answered = writer.replies[-1]
    reply = {"message_id": answered.id, "channel_id": answered.channel.id}
    assert sheet_in(await send(writer, "bonn", reference=reply)) == ["BOSTON", "BONN"]
    assert sheet_in(await send(writer, "bern", attachments=[PICTURE])) == ["BOSTON", "BONN", "BERN"]


async def test_words_are_read_from_a_poll_and_an_embed_but_not_a_links_preview(writer):
    poll = Poll("boston", [PollAnswer(1, "bonn")], "2030-01-01T00:00:00+00:00")
    assert sheet_in(await send(writer, poll=poll)) == ["BOSTON", "BONN"]
    assert "BERLIN" not in await send(writer, embeds=[{"type": "link", "title": "Berlin"}])
    reply = await send(writer, embeds=[{"type": "rich", "description": "Bern"}])
    assert sheet_in(reply) == ["BOSTON", "BONN", "BERN"]


async def test_each_kind_of_dm_that_cannot_be_read_gets_its_own_reason(server, writer):
    kinds = [
        {"text": "👍"},
        {"attachments": [PICTURE]},
        {"attachments": [PICTURE], "flags": discord.MessageFlags(voice=True).value},
        {"stickers": [MessageSticker(1, "boston", 1, server.guild.id)]},
    ]
    replies = [await send(writer, **kind) for kind in kinds]
    assert len({reply.splitlines()[0] for reply in replies if reply.startswith("⚠️")}) == len(kinds)
    assert sheet_in(await writer.dm("bonn")) == ["BONN"]
