"""Serves the page on loopback, under a path that other users and other sites cannot guess."""

import asyncio
import logging
import mimetypes
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import simcord
from aiohttp import web
from pydantic import ValidationError
from simcord.backend.cdn import CDN_BASE

from bot.demo.moves import Move, make
from bot.demo.view import view_of
from bot.demo.world import World
from bot.host.faults import SetupError

log = logging.getLogger(__name__)

LOOPBACK = "127.0.0.1"
PAGE = Path(__file__).with_name("page")
FONTS = Path(simcord.__file__).parent / "preview" / "static" / "fonts"
LARGEST_REQUEST = 14 * 2**20  # Discord's largest file, in Base64


@asynccontextmanager
async def serve(world: World, one_at_a_time: asyncio.Lock, port: int = 0) -> AsyncIterator[str]:
    """Gives the page's address. Whatever else drives SimCord meanwhile must hold the lock."""
    site, root = _Site(world, one_at_a_time), f"/{secrets.token_urlsafe(12)}/"
    app = web.Application(client_max_size=LARGEST_REQUEST)
    app.add_routes(
        [
            web.get(root, site.index),
            web.get(root + "view", site.view),
            web.post(root + "move", site.move),
            web.get(root + "attachments/{path:.+}", site.attachment),
            web.get(root + r"{name:\w+}.js", site.script),
            web.static(root + "fonts", FONTS),
            web.static(root + "page", PAGE),
        ]
    )
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, LOOPBACK, port).start()
        except OSError as error:
            raise SetupError(
                f"The demo cannot use port {port} ({error.strerror}). Choose another with --port."
            ) from None
        yield f"http://{LOOPBACK}:{runner.addresses[0][1]}{root}"
    finally:
        await runner.cleanup()


class _Site:
    def __init__(self, world: World, one_at_a_time: asyncio.Lock) -> None:
        self._world = world
        self._one_at_a_time = one_at_a_time

    async def index(self, request: web.Request) -> web.FileResponse:
        policy = {"Content-Security-Policy": "default-src 'self'; img-src 'self' data:"}
        return web.FileResponse(PAGE / "index.html", headers=policy)

    async def script(self, request: web.Request) -> web.FileResponse:
        # A browser refuses a module of another type, and Windows may guess plain text.
        path = PAGE / f"{request.match_info['name']}.js"
        return web.FileResponse(path, headers={"Content-Type": "text/javascript"})

    async def view(self, request: web.Request) -> web.Response:
        """The time, and the viewer's view unless the page has this revision already."""
        world = self._world
        people = {str(person.id): person for person in world.people}
        viewer = people.get(request.query.get("viewer", ""), world.people[0])
        is_current = request.query.get("revision") == str(world.revision)
        view = None if is_current else view_of(world, viewer)
        return web.json_response({"now": world.env.now().timestamp(), "view": view})

    async def move(self, request: web.Request) -> web.Response:
        try:
            move = Move.model_validate_json(await request.read())
        except ValidationError as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        try:
            async with self._one_at_a_time:
                return web.json_response(await make(self._world, move))
        except (simcord.SetupError, simcord.BackendError, KeyError) as error:
            log.debug("A move in the demo was not possible: %r", error)
            raise web.HTTPConflict from None

    async def attachment(self, request: web.Request) -> web.Response:
        path = request.match_info["path"]
        if (data := self._world.env.backend.cdn.get(f"{CDN_BASE}/attachments/{path}")) is None:
            raise web.HTTPNotFound
        headers = {"Content-Disposition": "attachment", "Cache-Control": "max-age=3600"}
        return web.Response(body=data, content_type=mimetypes.guess_type(path)[0], headers=headers)
