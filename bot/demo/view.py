"""What one person can see of the world, as JSON for the page."""

from typing import Any

from simcord import ChannelHandle, MemberActor
from simcord.backend.models import Message
from simcord.backend.serializers import message_payload
from simcord.interactions import command_leaves

from bot.demo.world import CHANNELS, World

NEWEST = 100  # messages of each channel


def view_of(world: World, viewer: MemberActor) -> dict[str, Any]:
    backend = world.env.backend
    return {
        "revision": world.revision,
        "viewer": str(viewer.id),
        "bot": str(backend.bot_user.id),
        "people": [str(person.id) for person in world.people],
        "names": {str(user.id): user.global_name or user.name for user in backend.users.values()},
        "channels": [_channel(world, viewer, channel) for channel in world.channels_of(viewer)],
    }


def messages_in(world: World, viewer: MemberActor, channel: ChannelHandle) -> list[Message]:
    """Oldest first, without other people's private answers."""
    messages = world.env.backend.messages.get(channel.id, {}).values()
    return [message for message in messages if message.visible_to(viewer.id)]


def _channel(world: World, viewer: MemberActor, channel: ChannelHandle) -> dict[str, Any]:
    backend = world.env.backend
    return {
        "id": str(channel.id),
        "name": channel.name or backend.bot_user.name,
        "kind": "thread" if channel.is_thread else "text" if channel.guild else "dm",
        "starter": CHANNELS.get(channel.name or ""),
        "messages": [
            message_payload(backend, message, for_user=viewer.id)
            for message in messages_in(world, viewer, channel)[-NEWEST:]
        ],
        "commands": [
            {**command, "name": " ".join(path)}
            for group in backend.visible_commands(user_id=viewer.id, channel_id=channel.id)
            for path, command in command_leaves(group)
        ],
    }
