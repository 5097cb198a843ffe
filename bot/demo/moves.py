"""Carries out what a person does on the page, through SimCord's actors."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from pydantic import Base64Bytes, BaseModel
from simcord import ChannelHandle, InteractionResult, MemberActor, ResponseMessage, UserHandle

from bot.demo.world import World


class Upload(BaseModel):
    filename: str
    data: Base64Bytes


class Someone(BaseModel):
    user: int


class Somewhere(BaseModel):
    channel: int


Value = bool | int | float | str | Upload | Someone | Somewhere


class Move(BaseModel):
    kind: Literal[
        "send", "edit", "delete", "react", "press", "pick", "submit", "command", "suggest"
    ]
    person: int
    channel: int
    message: int = 0
    name: str = ""
    """A control's id, a command's name, or a reaction's emoji."""
    text: str = ""
    option: str = ""
    """The option that `text` is being typed into."""
    picked: list[Value] = []
    values: dict[str, Value | list[Value]] = {}
    """A command's options, or a form's answers."""


async def make(world: World, move: Move) -> dict[str, Any]:
    """Returns what only the mover's page needs: a form, suggestions, or that no answer came."""
    try:
        result = await _act(world, move)
    finally:
        world.moves += 1
    if isinstance(result, list):
        return {"suggestions": result}
    if not isinstance(result, InteractionResult):
        return {}
    if result.modal:
        world.forms[move.person] = result
    return {"form": result.modal, "unanswered": not result.acknowledged}


async def _act(world: World, move: Move) -> object:
    member = world.person(move.person)
    channel = {each.id: each for each in world.channels_of(member)}[move.channel]
    values = {name: _for_simcord(world, channel, value) for name, value in move.values.items()}
    # In a DM a person acts as a user, whose methods take no channel.
    actor = member if channel.guild else member.user

    def here(method: Callable[..., Any]) -> Callable[..., Any]:
        return partial(method, channel) if channel.guild else method

    match move.kind:
        case "send":
            return await here(member.send if channel.guild else member.send_dm)(move.text)
        case "command":
            return await here(actor.slash)(move.name, **values)
        case "suggest":
            return await here(actor.autocomplete)(move.name, move.option, move.text)
        case "submit":
            return await actor.submit_modal(world.forms[member.id], values)

    stored = world.env.backend.get_message(channel.id, move.message)
    message = ResponseMessage(world.env, stored)
    match move.kind:
        case "press":
            return await actor.click(message, custom_id=move.name)
        case "pick":
            picked = _for_simcord(world, channel, move.picked)
            return await actor.select(message, picked, custom_id=move.name)
        case "react":
            reaction = stored.reaction_for(move.name)
            has_reacted = reaction is not None and member.id in reaction.user_ids
            await actor.set_reaction(message, move.name, reacted=not has_reacted)
        case "edit":
            await actor.edit(message, move.text)
        case "delete":
            await actor.delete(message)
    return None


def _for_simcord(world: World, channel: ChannelHandle, value: Value | list[Value]) -> Any:
    match value:
        case list():
            return [_for_simcord(world, channel, each) for each in value]
        case Upload():
            return value.filename, value.data
        case Somewhere():
            places = (each for person in world.people for each in world.channels_of(person))
            return {each.id: each for each in places}[value.channel]
        case Someone():
            user = UserHandle(world.env, world.env.backend.users[value.user])
            return MemberActor(world.env, channel.guild, user) if channel.guild else user
    return value
