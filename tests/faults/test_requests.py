"""An undisputed round costs at most 6 requests under the global limit, plus one for each DM."""

import pytest

from bot.games.wordspin import spinning
from bot.games.wordspin.spins import Spin
from bot.words import Category
from tests.faults.mishaps import counting_requests
from tests.wordspin.play import move_on, reveal, sit_down


async def by_buttons(server, people, your_choice):
    await people[0].press("spin")
    if your_choice:
        await people[0].press("choose:place")
    for person in people:
        await person.submit(await person.press("write"), "lisbon")
    await server.wait(55)
    for button in ("done", "ready"):
        for person in people:
            await person.press(button)


async def by_commands(server, people, your_choice):
    await spin_and_write(people, your_choice)
    await server.wait(55)
    for person in [*people, *people]:
        await person.use("wordspin done")


async def by_commands_then_waiting(server, people, your_choice):
    await spin_and_write(people, your_choice)
    await server.wait(61 + 40.5)


async def by_dms_alone(server, people, your_choice):
    await server.wait(21)
    for person in people:
        await person.dm("lisbon")
    await server.wait(60 + 40.5)
    return len(people)


async def by_doing_nothing(server, people, your_choice):
    await server.wait(20 + 61 + 40.5)


async def spin_and_write(people, your_choice):
    await people[0].use("wordspin spin")
    if your_choice:
        await people[0].use("wordspin spin", category="place")
    for person in people:
        await person.use("wordspin write", words="lisbon")


@pytest.mark.parametrize("your_choice", [False, True])
@pytest.mark.parametrize(
    "play", [by_buttons, by_commands, by_commands_then_waiting, by_dms_alone, by_doing_nothing]
)
async def test_the_cost_of_a_round(server, monkeypatch, play, your_choice):
    second = (Spin("L", "N", None), (Category.PLACE,))
    if not your_choice:
        second = (Spin("L", "N", Category.PLACE), ())
    landings = iter([(Spin("B", "N", Category.PLACE), ()), second])
    monkeypatch.setattr(spinning, "fair_spin", lambda *game, **options: next(landings))
    ada, *others = people = [server.ada, server.ben, server.cleo, server.dev]
    await sit_down(*people, spinner="fair")
    await ada.use("wordspin spin")
    await reveal(dict.fromkeys(people, "boston"))
    await move_on(*people)

    with counting_requests(server) as requests:
        dms = await play(server, [*others, ada], your_choice) or 0
    assert server.messages[-1] == server.card("turn:3")
    assert len(requests) <= 6 + dms, requests
