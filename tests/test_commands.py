"""The slash commands are a public surface, and Discord rejects the lot if one is too big."""

import pytest

SHARED = "start join leave status rules stop pause resume kick add-computer remove-computer"
SHARED += " play-again appeal stats leaderboard"
RELEASED = {
    "wordspin": f"{SHARED} spin write done challenge daily settings house-ruling privacy forget-me",
    "fullcircle": f"{SHARED} begin play pass",
}


def characters_in(part):
    own = sum(len(str(part.get(key, ""))) for key in ("name", "description", "value"))
    return own + sum(map(characters_in, [*part.get("options", ()), *part.get("choices", ())]))


@pytest.mark.parametrize("name", RELEASED)
async def test_every_released_command_is_there_and_fits(server, name):
    command = server.bot.tree.get_command(name).to_dict(server.bot.tree)
    assert {each["name"] for each in command["options"]} >= set(RELEASED[name].split())
    assert len(command["options"]) <= 25
    assert characters_in(command) <= 8000


async def test_no_privileged_intent_is_asked_for(server):
    intents = server.bot.intents
    assert (intents.members, intents.presences, intents.message_content) == (False, False, False)
