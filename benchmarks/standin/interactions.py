"""Commands, buttons and forms: each takes one answer, within 3 seconds."""

import asyncio
import secrets
from dataclasses import dataclass, field
from enum import IntEnum

from aiohttp import web

from benchmarks.standin import installs
from benchmarks.standin.channels import Channels, unknown_message
from benchmarks.standin.clock import time_of
from benchmarks.standin.wire import API, BODY, ApiError, answer
from benchmarks.standin.world import EPHEMERAL, LOADING, Channel, Json, Message, User

ANSWER_SECONDS = 3
TOKEN_SECONDS = 15 * 60
FOLLOW_UPS_WITHOUT_THE_BOT = 5


class Kind(IntEnum):
    COMMAND = 2
    COMPONENT = 3
    AUTOCOMPLETE = 4
    FORM = 5


class Callback(IntEnum):
    MESSAGE = 4
    THINKING = 5
    DEFERRED_UPDATE = 6
    UPDATE = 7
    CHOICES = 8
    FORM = 9


@dataclass(eq=False, slots=True)
class Interaction:
    id: int
    kind: Kind
    user: User
    channel: Channel
    source: Message | None
    """The message whose button was pressed."""
    token: str = field(default_factory=lambda: secrets.token_hex(16))
    callback: Callback | None = None
    answered_at: float | None = None
    data: Json = field(default_factory=dict)
    """What came with the answer, such as a form or choices."""
    original: Message | None = None
    replies: list[Message] = field(default_factory=list)
    """What the answer and its follow-ups posted or edited."""
    follow_ups: int = 0
    has_answer: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def at(self) -> float:
        return time_of(self.id)

    @property
    def installer(self) -> User | None:
        """A press goes through the install that posted the message, whoever presses."""
        if self.source:
            return self.source.installer
        return self.user if self.user.has_app else None

    @property
    def text(self) -> str:
        return "\n".join(reply.text for reply in self.replies)

    @property
    def updates_source(self) -> bool:
        """Whether it was answered on the message that was pressed, and not with one of its own."""
        return self.callback in (Callback.DEFERRED_UPDATE, Callback.UPDATE)

    async def answered(self) -> bool:
        """Waits as long as Discord does."""
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                await self.has_answer.wait()
        except TimeoutError:
            return False
        return True


class Interactions:
    def __init__(self, channels: Channels, bot: User) -> None:
        self._channels = channels
        self._bot = bot
        self.by_token: dict[str, Interaction] = {}

    def routes(self) -> list[web.RouteDef]:
        webhook = f"{API}/webhooks/{{application}}/{{token}}"
        message = f"{webhook}/messages/{{message}}"
        return [
            web.post(f"{API}/interactions/{{id}}/{{token}}/callback", self._answer, name="answer"),
            web.post(webhook, self._follow_up, name="follow-up"),
            web.patch(message, self._edit, name="edit-answer"),
            web.get(message, self._fetch, name="fetch-answer"),
            web.delete(message, self._delete, name="delete-answer"),
        ]

    def start(
        self, kind: Kind, user: User, channel: Channel, data: Json, source: Message | None = None
    ) -> Interaction:
        interaction = Interaction(self._channels.clock.snowflake(), kind, user, channel, source)
        self.by_token[interaction.token] = interaction
        event = {
            "id": str(interaction.id),
            "application_id": str(self._bot.id),
            "type": kind,
            "token": interaction.token,
            "version": 1,
            "data": data,
            **installs.origin(user, channel, interaction.installer),
            "locale": "en-US",
            "attachment_size_limit": 10 * 2**20,
            **({"message": source.as_json()} if source else {}),
        }
        self._channels.gateway.dispatch("INTERACTION_CREATE", event)
        return interaction

    async def _answer(self, request: web.Request) -> web.Response:
        interaction = self.by_token.get(request.match_info["token"])
        now = self._channels.clock.now()
        if interaction and interaction.callback:
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if not interaction or now > interaction.at + ANSWER_SECONDS:
            raise ApiError(404, 10062, "Unknown interaction")
        callback, data = Callback(request[BODY]["type"]), request[BODY].get("data") or {}
        self._carry_out(interaction, callback, data)
        interaction.callback, interaction.answered_at, interaction.data = callback, now, data
        interaction.has_answer.set()
        if request.query.get("with_response", "0").lower() in ("0", "false"):
            return web.Response(status=204)
        return answer(_receipt(interaction, callback))

    def _carry_out(self, interaction: Interaction, callback: Callback, data: Json) -> None:
        if callback in (Callback.MESSAGE, Callback.THINKING):
            flags = data.get("flags", 0) | (LOADING if callback is Callback.THINKING else 0)
            interaction.original = self._post(interaction, data | {"flags": flags})
        elif callback in (Callback.UPDATE, Callback.DEFERRED_UPDATE):
            if interaction.source is None:
                raise ApiError(400, 50035, "Invalid Form Body: there is no message to update")
            interaction.original = interaction.source
            if callback is Callback.UPDATE:
                self._change(interaction, interaction.source, data)
        elif callback is Callback.FORM and interaction.kind is Kind.FORM:
            raise ApiError(400, 50035, "Invalid Form Body: a form cannot answer a form")

    async def _follow_up(self, request: web.Request) -> web.Response:
        interaction = self._answered(request)
        original = interaction.original
        if original and original.shown.get("flags", 0) & LOADING:
            self._change(interaction, original, request[BODY])
            return answer(original.as_json())
        interaction.follow_ups += 1
        is_limited = not installs.has_server_install(interaction.channel)
        if is_limited and interaction.follow_ups > FOLLOW_UPS_WITHOUT_THE_BOT:
            raise ApiError(400, 40094, "This interaction has hit the maximum number of follow-ups")
        return answer(self._post(interaction, request[BODY]).as_json())

    async def _edit(self, request: web.Request) -> web.Response:
        message = self._message(request)
        self._change(self._answered(request), message, request[BODY])
        return answer(message.as_json())

    async def _fetch(self, request: web.Request) -> web.Response:
        return answer(self._message(request).as_json())

    async def _delete(self, request: web.Request) -> web.Response:
        self._channels.delete(self._message(request))
        return web.Response(status=204)

    def _message(self, request: web.Request) -> Message:
        interaction, name = self._answered(request), request.match_info["message"]
        named = (reply for reply in interaction.replies if str(reply.id) == name)
        message = interaction.original if name == "@original" else next(named, None)
        if message is None:
            raise unknown_message()
        return message

    def _post(self, interaction: Interaction, body: Json) -> Message:
        if installs.forces_private(interaction.channel):
            body = body | {"flags": body.get("flags", 0) | EPHEMERAL}
        message = self._channels.post(interaction.channel, self._bot, body)
        message.asker, message.installer = interaction.user, interaction.installer
        interaction.replies.append(message)
        return message

    def _change(self, interaction: Interaction, message: Message, body: Json) -> None:
        """An edit cannot make a private message public, or a public one private."""
        flags = body.get("flags", 0) & ~EPHEMERAL | message.shown.get("flags", 0) & ~LOADING
        self._channels.edit(message, body | {"flags": flags})
        if message not in interaction.replies:
            interaction.replies.append(message)

    def _answered(self, request: web.Request) -> Interaction:
        interaction = self.by_token.get(request.match_info["token"])
        if not interaction or interaction.callback in (None, Callback.FORM, Callback.CHOICES):
            raise ApiError(404, 10015, "Unknown Webhook")
        if self._channels.clock.now() > interaction.at + TOKEN_SECONDS:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        return interaction


def _receipt(interaction: Interaction, callback: Callback) -> Json:
    about: Json = {"id": str(interaction.id), "type": interaction.kind}
    resource: Json = {"type": callback}
    if message := interaction.original:
        about["response_message_id"] = str(message.id)
        about["response_message_loading"] = callback is Callback.THINKING
        about["response_message_ephemeral"] = message.is_private
        if callback in (Callback.MESSAGE, Callback.UPDATE):
            resource["message"] = message.as_json()
    return {"interaction": about, "resource": resource}
