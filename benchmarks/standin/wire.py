"""Requests and answers, in Discord's manner."""

import json
from collections.abc import Mapping

from aiohttp import BodyPartReader, web

from benchmarks.standin.world import Json

API = "/api/v10"
TOKEN_ROUTES = frozenset({"follow-up", "edit-answer", "fetch-answer", "delete-answer"})
INTERACTION_ROUTES = TOKEN_ROUTES | {"answer"}


class ApiError(Exception):
    def __init__(self, status: int, code: int, message: str) -> None:
        self.response = answer({"code": code, "message": message}, status)


def answer(
    body: object, status: int = 200, headers: Mapping[str, str] | None = None
) -> web.Response:
    # discord.py reads JSON only if the type has no charset after it.
    return web.Response(
        body=json.dumps(body).encode(),
        status=status,
        headers=headers,
        content_type="application/json",
    )


async def read_body(request: web.Request) -> Json:
    """The JSON, whether it came alone or with files, which are read and dropped."""
    body: Json = {}
    if request.content_type == "multipart/form-data":
        async for part in await request.multipart():
            if isinstance(part, BodyPartReader) and part.name == "payload_json":
                body = json.loads(await part.read())
    elif request.body_exists:
        sent = await request.json()
        body = sent if isinstance(sent, dict) else {"items": sent}
    return body


BODY = web.RequestKey("body", Json)
