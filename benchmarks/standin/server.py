"""The stand-in's front door: who may ask, how often, and a record of what was asked."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from email.utils import formatdate
from typing import Self

from aiohttp import web
from aiohttp.typedefs import Handler

from benchmarks.standin.channels import ChannelRoutes, Channels
from benchmarks.standin.clock import Clock
from benchmarks.standin.faults import Faults
from benchmarks.standin.gateway import Gateway
from benchmarks.standin.interactions import Interactions
from benchmarks.standin.limits import GLOBAL_LIMIT, Limits
from benchmarks.standin.places import Places
from benchmarks.standin.wire import API, BODY, INTERACTION_ROUTES, ApiError, answer, read_body
from benchmarks.standin.world import Json, User

TOKEN = "made-up.for-the.stand-in"
LOOPBACK = "127.0.0.1"
INVALID = (401, 403, 429)


@dataclass(slots=True)
class Request:
    at: float
    route: str
    channel: int | None
    status: int | None = None
    """None until it is answered."""

    @property
    def is_limited(self) -> bool:
        """Whether it counts towards the global limit."""
        return self.route not in INTERACTION_ROUTES


class StandIn:
    def __init__(
        self, *, global_limit: int | None = GLOBAL_LIMIT, lag: float = 0, clock_ahead: float = 0
    ) -> None:
        """Every request takes `lag` seconds, half before it takes effect and half after."""
        self.lag = lag
        self.clock = Clock(clock_ahead)
        self.bot = User(self.clock.snowflake(), "Wordspin", bot=True)
        self.gateway = Gateway(self.bot, TOKEN)
        self.places = Places(self.clock, self.gateway, self.bot)
        self.add_channel = self.places.add_channel
        self.channels = Channels(self.clock, self.gateway)
        self.channel_routes = ChannelRoutes(self.channels, self.places, self.bot)
        self.interactions = Interactions(self.channels, self.bot)
        self.commands: dict[str, Json] = {}
        self.faults = Faults(self.clock)
        self.requests: list[Request] = []
        self.limits = Limits(self.clock, global_limit)
        self.on_request: Callable[[web.Request], None] = lambda request: None

    async def __aenter__(self) -> Self:
        app = web.Application(middlewares=[self._front_door], client_max_size=10 * 2**20)
        app.add_routes(self._routes())
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, LOOPBACK, 0, backlog=4096).start()
        self._host = f"{LOOPBACK}:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    @property
    def environment(self) -> dict[str, str]:
        """The settings that bring a bot here."""
        return {
            "DISCORD_TOKEN": TOKEN,
            "DISCORD_API_URL": f"http://{self._host}{API}",
            "DISCORD_GATEWAY_URL": f"ws://{self._host}/gateway",
        }

    @property
    def invalid_requests(self) -> int:
        """10,000 of these in 10 minutes get an address banned."""
        return sum(request.status in INVALID for request in self.requests)

    def _routes(self) -> list[web.RouteDef]:
        return [
            web.get("/gateway", self.gateway.serve, name="gateway"),
            web.get(f"{API}/gateway/bot", self._shards, name="shards"),
            web.get(f"{API}/users/@me", self._user, name="user"),
            web.get(f"{API}/oauth2/applications/@me", self._application, name="application"),
            web.put(f"{API}/applications/{{id}}/commands", self._sync, name="sync"),
            web.get(f"{API}/applications/{{id}}/commands", self._synced, name="synced"),
            *self.channel_routes.routes(),
            *self.interactions.routes(),
        ]

    @web.middleware
    async def _front_door(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        route = request.match_info.route.name or f"unknown: {request.method} {request.path}"
        if route == "gateway":
            return await handler(request)
        try:
            request[BODY] = await read_body(request)
        except ConnectionError:  # the bot died in mid-request
            return web.Response(status=400)
        channel = int(request.match_info["channel"]) if "channel" in request.match_info else None

        async def serve() -> web.StreamResponse:
            return await self._serve(request, handler, route, channel)

        await self._travel()
        self.on_request(request)
        self.requests.append(record := Request(self.clock.now(), route, channel))
        if (ban := self.faults.ban_page()) is not None:
            record.status = ban.status
            return ban
        fault = self.faults.matching(route, channel)
        response = await (fault.spoil(request, serve) if fault else serve())
        record.status = response.status
        response.headers["Date"] = formatdate(self.clock.now(), usegmt=True)
        response.headers["Via"] = "1.1 stand-in"  # without it, discord.py takes a 429 for a ban
        await self._travel()
        return response

    async def _serve(
        self, request: web.Request, handler: Handler, route: str, channel: int | None
    ) -> web.StreamResponse:
        if route in INTERACTION_ROUTES:
            verdict = self.limits.check_token(route, request.match_info["token"])
        elif request.headers.get("Authorization") == f"Bot {TOKEN}":
            verdict = self.limits.check(route, channel)
        else:
            verdict = ApiError(401, 0, "401: Unauthorized").response
        if isinstance(verdict, web.Response):
            return verdict
        try:
            response = await handler(request)
        except ApiError as error:
            response = error.response
        except web.HTTPClientError as error:
            response = ApiError(error.status, 0, error.reason).response
        response.headers.update(verdict)
        return response

    async def _travel(self) -> None:
        if self.lag:
            await asyncio.sleep(self.lag / 2)

    async def _shards(self, _: web.Request) -> web.Response:
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        url = self.environment["DISCORD_GATEWAY_URL"]
        return answer({"url": url, "shards": 1, "session_start_limit": starts})

    async def _user(self, _: web.Request) -> web.Response:
        return answer(self.bot.as_json())

    async def _application(self, _: web.Request) -> web.Response:
        application = {
            "id": str(self.bot.id),
            "name": self.bot.name,
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": self.bot.as_json(),
            "verify_key": "",
        }
        return answer(application)

    async def _sync(self, request: web.Request) -> web.Response:
        self.commands = {
            command["name"]: command
            | {"id": str(self.clock.snowflake()), "application_id": str(self.bot.id)}
            for command in request[BODY]["items"]
        }
        return await self._synced(request)

    async def _synced(self, _: web.Request) -> web.Response:
        return answer(list(self.commands.values()))
