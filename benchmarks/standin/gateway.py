"""The gateway: a resumed session is sent what it missed, and a new one is not."""

import asyncio
import json
import secrets
import time
import zlib
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum

from aiohttp import WSCloseCode, WSMsgType, web

from benchmarks.standin.faults import reset_connection
from benchmarks.standin.world import Json, Server, User

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
AUTHENTICATION_FAILED = 4004
EVENTS_KEPT = 10_000


class Intent(IntEnum):
    NONE = 0
    GUILDS = 1 << 0
    GUILD_MESSAGES = 1 << 9
    GUILD_REACTIONS = 1 << 10
    DM_MESSAGES = 1 << 12
    DM_REACTIONS = 1 << 13


class Connection:
    """Its frames go in order, so a heartbeat's acknowledgement never overtakes an event."""

    def __init__(self, request: web.Request, delay: float) -> None:
        self.request = request
        self._delay = delay
        self._delay_changed = asyncio.Event()
        self.is_silent = False
        self.socket = web.WebSocketResponse(compress=False)
        self._outbox: asyncio.Queue[tuple[float, str]] = asyncio.Queue()
        compressed = request.query.get("compress") == "zlib-stream"
        self._zlib = zlib.compressobj(level=1) if compressed else None

    def send(self, op: int, data: object = None) -> None:
        self.send_text(json.dumps({"op": op, "d": data}))

    def send_text(self, text: str) -> None:
        self._outbox.put_nowait((time.monotonic(), text))

    def delay_frames(self, seconds: float) -> None:
        self._delay = seconds
        self._delay_changed.set()

    def fall_silent(self) -> None:
        """Nothing is read either, so not even a closing handshake is answered."""
        self.is_silent = True
        if isinstance(transport := self.request.transport, asyncio.Transport):
            transport.pause_reading()

    async def keep_sending(self) -> None:
        with suppress(ConnectionError):
            while True:
                queued_at, text = await self._outbox.get()
                await self._wait_out_delay(queued_at)
                if self.is_silent:
                    return
                if self._zlib:
                    packed = self._zlib.compress(text.encode())
                    await self.socket.send_bytes(packed + self._zlib.flush(zlib.Z_SYNC_FLUSH))
                else:
                    await self.socket.send_str(text)

    async def _wait_out_delay(self, queued_at: float) -> None:
        while (wait := queued_at + self._delay - time.monotonic()) > 0:
            self._delay_changed.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._delay_changed.wait(), wait)


@dataclass(eq=False)
class Session:
    intents: int
    connection: Connection | None
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    sequence: int = 0
    sent: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=EVENTS_KEPT))

    def dispatch(self, name: str, data: Json) -> None:
        self.sequence += 1
        text = json.dumps({"op": DISPATCH, "t": name, "s": self.sequence, "d": data})
        self.sent.append((self.sequence, text))
        if self.connection:
            self.connection.send_text(text)


class Gateway:
    """One shard, which serves up to 2,500 servers."""

    def __init__(self, bot: User, token: str) -> None:
        self._bot = bot
        self._token = token
        self._servers: list[Server] = []
        self._connections: set[Connection] = set()
        self._delay = 0.0
        self._session: Session | None = None
        self._open = asyncio.Event()
        self._open.set()
        self.connected = asyncio.Event()
        self.identifies = 0
        self.resumes = 0
        self.heartbeats = 0

    def dispatch(self, name: str, data: Json, intent: Intent = Intent.NONE) -> None:
        if self._session and self._session.intents & intent == intent:
            self._session.dispatch(name, data)

    def join(self, server: Server) -> None:
        self._servers.append(server)
        self.dispatch("GUILD_CREATE", server.as_json(), Intent.GUILDS)

    def delay_frames(self, seconds: float) -> None:
        """Every frame to the bot is this late. Setting 0 delivers those that are on their way."""
        self._delay = seconds
        for connection in self._connections:
            connection.delay_frames(seconds)

    def silence(self, *, resumable: bool = True) -> None:
        """The connection dies without a sign, and the next one is kept waiting until `reopen`."""
        self._open.clear()
        self.connected.clear()
        for connection in self._connections:
            connection.fall_silent()
        if self._session:
            self._session.connection = None
        if not resumable:
            self._session = None

    def drop(self, *, resumable: bool = True) -> None:
        """Like `silence`, but with a reset, which a connection that is already silent gets too."""
        self.silence(resumable=resumable)
        for connection in self._connections:
            reset_connection(connection.request)

    def reopen(self) -> None:
        self._open.set()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        await self._open.wait()
        if request.transport is None:  # the bot has stopped waiting
            return web.Response(status=400)
        connection = Connection(request, self._delay)
        await connection.socket.prepare(request)
        self._connections.add(connection)
        sender = asyncio.create_task(connection.keep_sending())
        connection.send(HELLO, {"heartbeat_interval": 41_250})
        try:
            async for frame in connection.socket:
                if frame.type is WSMsgType.TEXT and not connection.is_silent:
                    await self._receive(connection, frame.json())
        finally:
            sender.cancel()
            self._disconnect(connection)
        return connection.socket

    async def _receive(self, connection: Connection, payload: Json) -> None:
        op, data = payload["op"], payload["d"]
        if op == HEARTBEAT:
            self.heartbeats += 1
            connection.send(HEARTBEAT_ACK)
        elif op in (IDENTIFY, RESUME) and data["token"] != self._token:
            await connection.socket.close(code=AUTHENTICATION_FAILED)
        elif op == IDENTIFY:
            self._identify(connection, data)
        elif op == RESUME:
            self._resume(connection, data)

    def _identify(self, connection: Connection, data: Json) -> None:
        self.identifies += 1
        self._session = Session(data["intents"], connection)
        ready = {
            "v": 10,
            "user": self._bot.as_json(),
            "application": {"id": str(self._bot.id), "flags": 0},
            "guilds": [{"id": str(server.id), "unavailable": True} for server in self._servers],
            "shard": [0, 1],
            "session_id": self._session.id,
            "resume_gateway_url": f"ws://{connection.request.host}{connection.request.path}",
        }
        self.dispatch("READY", ready)
        for server in self._servers:
            self.dispatch("GUILD_CREATE", server.as_json(), Intent.GUILDS)
        self.connected.set()

    def _resume(self, connection: Connection, data: Json) -> None:
        session, heard = self._session, data["seq"] or 0
        if not session or session.id != data["session_id"] or session.sent[0][0] > heard + 1:
            connection.send(INVALID_SESSION, False)
            return
        self.resumes += 1
        session.connection = connection
        for sequence, text in session.sent:
            if sequence > heard:
                connection.send_text(text)
        session.dispatch("RESUMED", {})
        self.connected.set()

    def _disconnect(self, connection: Connection) -> None:
        self._connections.discard(connection)
        if self._session and self._session.connection is connection:
            self._session.connection = None
            self.connected.clear()
            if connection.socket.close_code == WSCloseCode.OK:
                self._session = None
