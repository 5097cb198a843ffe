"""SimCord's preview page, made fit for a live game.

The preview was built to inspect a paused test, so this reaches into SimCord's internals throughout.
"""

import asyncio
from collections.abc import Mapping
from importlib.resources import files
from typing import Any, ClassVar

from aiohttp import web
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

_ADDITIONS = {"/app.js": "page.js", "/preview.css": "page.css"}


def adapt(preview: Preview, port: int, one_at_a_time: asyncio.Lock) -> None:
    """Call this before entering `preview`. Whatever else drives SimCord must hold the lock."""
    preview._server = _Server(preview, port)
    admit = preview._action

    async def admit_in_turn(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        # SimCord drops a click that overlaps a tick, or that was made just before a message came.
        async with one_at_a_time:
            if isinstance(body, Mapping):
                body = {**body, "published_revision": preview._get_page(context_id).revision}
            return await admit(context_id, body)

    preview._action = admit_in_turn  # type: ignore[method-assign]


def open_at_newest_message(preview: Preview) -> None:
    """Without this, a page that is reloaded scrolls back to the first lobby."""
    assert preview._python is not None
    preview._python.target_id = None


class _Server(PreviewServer):
    """Adds our script and our styles to SimCord's, and tells the script the simulated time."""

    _STATIC_FILES: ClassVar[dict[str, str]] = {**PreviewServer._STATIC_FILES, "/now": ""}

    async def _static(self, request: web.Request) -> web.Response:
        if request.path == "/now":
            return web.json_response(self.preview.env.now().timestamp())
        response: web.Response = await super()._static(request)
        if name := _ADDITIONS.get(request.path):
            addition = files(__package__).joinpath(name).read_text(encoding="utf-8")
            response.text = f"{response.text}\n{addition}"
        return response
