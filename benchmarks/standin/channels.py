"""What is said in channels, whoever says it, and the events that follow."""

from dataclasses import dataclass

from aiohttp import web

from benchmarks.standin import access
from benchmarks.standin.clock import Clock
from benchmarks.standin.gateway import Gateway, Intent
from benchmarks.standin.places import Places
from benchmarks.standin.wire import API, BODY, ApiError, answer
from benchmarks.standin.world import Channel, ChannelKind, Json, Message, Permission, User, nested

NONCE_SECONDS = 180
LONGEST_NONCE = 25
LONGEST_NAME = 100
LONGEST_CONTENT = 2000
LONGEST_WITH_NITRO = 4000
PAGE = 100


@dataclass
class Channels:
    clock: Clock
    gateway: Gateway

    def post(self, channel: Channel, author: User, body: Json) -> Message:
        message = Message(self.clock.snowflake(), channel, author)
        _fill(message, body)
        if not message.is_private:
            channel.messages[message.id] = message
            self._announce("MESSAGE_CREATE", message)
        return message

    def edit(self, message: Message, body: Json) -> None:
        if not message.is_private and message.id not in message.channel.messages:
            raise unknown_message()
        _fill(message, body)
        message.edited_at = self.clock.now()
        if not message.is_private:
            self._announce("MESSAGE_UPDATE", message)

    def delete(self, message: Message) -> None:
        channel = message.channel
        channel.messages.pop(message.id, None)
        event = {"id": str(message.id), **channel.place}
        self._tell(channel, "MESSAGE_DELETE", event, _intent_for(channel))

    def react(self, message: Message, user: User, emoji: str, *, burst: bool = False) -> None:
        users = message.reactions.setdefault((emoji, burst), [])
        if user in users:
            return
        users.append(user)
        event = {
            **message.channel.place,
            "message_id": str(message.id),
            "user_id": str(user.id),
            **({"member": user.as_member()} if message.channel.guild else {}),
            "emoji": {"id": None, "name": emoji},
            "burst": burst,
            "type": int(burst),
        }
        intent = Intent.GUILD_REACTIONS if message.channel.guild else Intent.DM_REACTIONS
        self._tell(message.channel, "MESSAGE_REACTION_ADD", event, intent)

    def _announce(self, event: str, message: Message) -> None:
        """The bot hears its own messages too."""
        self._tell(message.channel, event, message.as_json(), _intent_for(message.channel))
        message.channel.changed.set()

    def _tell(self, channel: Channel, name: str, event: Json, intent: Intent) -> None:
        if channel.is_visible:
            self.gateway.dispatch(name, event, intent)


class ChannelRoutes:
    def __init__(self, channels: Channels, places: Places, bot: User) -> None:
        self._places = places
        self._channels = channels
        self._bot = bot
        self._by_nonce: dict[str, Message] = {}
        self.dms_opened: list[tuple[float, Channel]] = []
        self.repeats = 0
        """Sends that a nonce kept from being posted twice."""

    def routes(self) -> list[web.RouteDef]:
        messages = f"{API}/channels/{{channel}}/messages"
        message = f"{messages}/{{message}}"
        return [
            web.post(f"{API}/users/@me/channels", self._open_dm, name="open-dm"),
            web.get(f"{API}/channels/{{channel}}", self._describe, name="channel"),
            web.put(f"{API}/channels/{{channel}}/thread-members/@me", self._join, name="join"),
            web.post(f"{API}/channels/{{channel}}/threads", self._start_thread, name="thread"),
            web.post(f"{message}/threads", self._start_thread, name="thread-under"),
            web.post(messages, self._send, name="send"),
            web.get(messages, self._history, name="history"),
            web.patch(message, self._edit, name="edit"),
            web.get(message, self._fetch, name="fetch"),
            web.put(f"{message}/reactions/{{emoji}}/@me", self._react, name="react"),
            web.get(f"{message}/reactions/{{emoji}}", self._voters, name="voters"),
        ]

    async def _open_dm(self, request: web.Request) -> web.Response:
        if inbox := self._places.inboxes.get(int(request[BODY]["recipient_id"])):
            self.dms_opened.append((self._channels.clock.now(), inbox))
            return answer(inbox.as_json())
        raise ApiError(400, 50033, "Invalid Recipient(s)")

    async def _describe(self, request: web.Request) -> web.Response:
        return answer(self._channel(request).as_json())

    async def _join(self, request: web.Request) -> web.Response:
        thread = self._channel(request)
        access.check_not_archived(thread)
        self._places.invite_bot(thread)
        return web.Response(status=204)

    async def _start_thread(self, request: web.Request) -> web.Response:
        parent, body = self._channel(request), request[BODY]
        access.check_may_start_thread(parent)
        under = self._message(request) if "message" in request.match_info else None
        if under and under.id in self._places.by_id:
            raise ApiError(400, 160004, "A thread has already been created for this message")
        # With no message and no type, Discord makes a private one, which has its own permission.
        if not under and body.get("type") != ChannelKind.THREAD:
            raise ApiError(403, 50013, "Missing Permissions")
        if not 0 < len(body.get("name", "")) <= LONGEST_NAME:
            raise ApiError(400, 50035, "Invalid Form Body: name")
        return answer(self._places.start_thread(parent, body["name"], under).as_json(), 201)

    async def _send(self, request: web.Request) -> web.Response:
        channel, body = self._channel(request), request[BODY]
        access.check_may_send(channel, body)
        nonce = str(body.get("nonce") or "")
        if len(nonce) > LONGEST_NONCE:
            raise ApiError(400, 50035, "Invalid Form Body: nonce")
        first = self._by_nonce.get(nonce) if body.get("enforce_nonce") else None
        if first and self._channels.clock.now() < first.at + NONCE_SECONDS:
            if first.id not in first.channel.messages:
                raise unknown_message()
            self.repeats += 1
            return answer(first.as_json() | {"nonce": nonce})
        if channel.archived:
            self._places.set_thread(channel, archived=False)
        message = self._channels.post(channel, self._bot, access.as_allowed(channel, body))
        if nonce:
            self._by_nonce[nonce] = message
        return answer(message.as_json() | {"nonce": nonce})

    async def _history(self, request: web.Request) -> web.Response:
        query, limit = request.query, min(int(request.query.get("limit", 50)), PAGE)
        channel = self._channel(request)
        may_read = Permission.READ_HISTORY in channel.permissions
        messages = list(channel.messages.values()) if may_read else []
        if "after" in query:
            page = [each for each in messages if each.id > int(query["after"])][:limit]
        else:
            page = [each for each in messages if each.id < int(query.get("before", 1 << 64))]
        return answer([message.as_json() for message in reversed(page[-limit:])])

    async def _edit(self, request: web.Request) -> web.Response:
        message = self._message(request)
        if message.author != self._bot:
            raise ApiError(403, 50005, "Cannot edit a message authored by another user")
        access.check_not_archived(message.channel)
        self._channels.edit(message, access.as_allowed(message.channel, request[BODY]))
        return answer(message.as_json())

    async def _fetch(self, request: web.Request) -> web.Response:
        access.check_granted(self._channel(request), Permission.READ_HISTORY)
        return answer(self._message(request).as_json())

    async def _react(self, request: web.Request) -> web.Response:
        message = self._message(request)
        access.check_granted(message.channel, Permission.ADD_REACTIONS | Permission.READ_HISTORY)
        access.check_not_archived(message.channel)
        self._channels.react(message, self._bot, request.match_info["emoji"])
        return web.Response(status=204)

    async def _voters(self, request: web.Request) -> web.Response:
        query = request.query
        reaction = (request.match_info["emoji"], query.get("type") == "1")
        users = sorted(self._message(request).reactions.get(reaction, ()), key=lambda user: user.id)
        page = [user.as_json() for user in users if user.id > int(query.get("after", 0))]
        return answer(page[: min(int(query.get("limit", 25)), PAGE)])

    def _channel(self, request: web.Request) -> Channel:
        if channel := self._places.by_id.get(int(request.match_info["channel"])):
            access.check_visible(channel)
            return channel
        raise ApiError(404, 10003, "Unknown Channel")

    def _message(self, request: web.Request) -> Message:
        if message := self._channel(request).messages.get(int(request.match_info["message"])):
            return message
        raise unknown_message()


def unknown_message() -> ApiError:
    return ApiError(404, 10008, "Unknown Message")


def _fill(message: Message, body: Json) -> None:
    longest = LONGEST_CONTENT if message.author.bot else LONGEST_WITH_NITRO
    if len(body.get("content") or "") > longest:
        raise ApiError(400, 50035, "Invalid Form Body: content")
    ids = [part["custom_id"] for part in nested(body.get("components")) if "custom_id" in part]
    if len(set(ids)) < len(ids):
        raise ApiError(400, 50035, "Invalid Form Body: a custom id is used twice")
    message.show(body)


def _intent_for(channel: Channel) -> Intent:
    return Intent.GUILD_MESSAGES if channel.guild else Intent.DM_MESSAGES
