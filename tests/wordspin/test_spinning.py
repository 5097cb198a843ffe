from collections import Counter
from random import Random

from bot.games.wordspin.actions import WordspinReason
from bot.games.wordspin.spinner import fair_spin, wild_spin
from bot.words import Category, Familiarity
from tests.server import boxes_of, verbs_of
from tests.wordspin.play import play_round, sit_down, spin, title_of


def test_a_fair_spin_has_five_familiar_unused_answers_and_never_repeats(referee):
    dice, used, earlier = Random(1), set(), []
    for _ in range(60):
        spun, choices = fair_spin(dice, referee, classic=True, used=used, earlier=earlier)
        for category in choices or [spun.category]:
            answers = referee.answers(spun.first, spun.other, category)
            fresh = [each for each in answers if each.letters not in used]
            assert sum(each.familiarity >= Familiarity.KNOWN for each in fresh) >= 5
            used.update(each.letters for each in fresh[:6] if not choices)
        earlier.append(spun)
    assert len({(each.first, each.other) for each in earlier}) == 60


def test_the_fair_spinner_lands_on_each_sector_about_equally(referee):
    spins = [fair_spin(Random(seed), referee, classic=True)[0] for seed in range(900)]
    landed = Counter(each.category for each in spins)
    assert set(landed) == {*Category, None}
    assert all(120 <= times <= 180 for times in landed.values())


def test_the_wild_spinner_lands_anywhere():
    dice = Random(3)
    spins = [wild_spin(dice, classic=True)[0] for _ in range(500)]
    assert len({each.first for each in spins}) == len({each.other for each in spins}) == 26


async def test_the_host_answers_your_choice_by_button(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben)
    await ada.use("wordspin spin", first="b", other="n")
    assert (server.newest.facts("first"), server.newest.facts("other")) == (["B"], ["N"])
    assert verbs_of(server.messages[-1]) == ["choose"] * 5
    assert ada.mention in await ben.press("choose:place")
    await server.wait(9)
    await ada.press("choose:creature")
    assert title_of("B", "N", "creature") in server.text("round")


async def test_the_host_answers_your_choice_by_command(server):
    await sit_down(server.ada)
    await server.ada.use("wordspin spin", first="b", other="n")
    assert (await server.ada.use("wordspin spin")).refused is WordspinReason.PICK_A_CATEGORY
    await server.ada.use("wordspin spin", category="food")
    assert title_of("B", "N", "food") in server.text("round")


async def test_the_bot_answers_your_choice_after_ten_seconds(server):
    await sit_down(server.ada)
    await server.ada.use("wordspin spin", first="b", other="n")
    await server.wait(10.5)
    assert server.newest_key == "round:1"
    assert "B + N" in server.newest


async def test_from_round_two_a_slow_host_is_spun_for(server):
    await sit_down(server.ada, server.ben)
    await server.wait(100)
    assert server.kinds == ["lobby"]
    await play_round({server.ada: "boston", server.ben: "berlin"})
    await server.wait(19)
    assert server.kinds[-1] == "turn"
    await server.wait(1.5)
    assert server.newest_key == "round:2"


async def test_the_manual_spinners_button_opens_a_form(server):
    ada = server.ada
    await sit_down(ada)
    form = await ada.press("spin")
    first, other = (box["custom_id"] for box in boxes_of(form))
    await ada.member.submit_modal(form.result, {first: "é", other: "t ", "category": ["object"]})
    assert title_of("E", "T", "object") in server.text("round")


async def test_a_spin_that_makes_no_sense_says_why(server):
    ada = server.ada
    await sit_down(ada)
    assert (await ada.use("wordspin spin", first="B")).refused is WordspinReason.NAME_THE_LETTERS
    for option, letters in (("other", "B7"), ("first", "ЖN")):
        answer = await spin(ada, *letters)
        assert (answer.refused, answer.facts("option")) == (WordspinReason.NOT_A_LETTER, [option])
    await spin(ada)
    assert (await spin(ada)).refused is WordspinReason.ALREADY_SPUN
    await ada.use("wordspin stop")
    await sit_down(ada, spinner="wild")
    assert (await spin(ada)).refused is WordspinReason.SPINNER_NOT_MANUAL
