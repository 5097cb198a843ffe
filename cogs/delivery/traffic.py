"""Watches every request to Discord: stops those that could only harm, and learns from the rest."""

import asyncio
import logging
import time
from collections import deque
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus

import aiohttp
import discord

from bot.tables import DiscordClock
from cogs.delivery.pacer import Pacer, in_turn
from cogs.kit.failures import NotSent, back_off
from cogs.kit.stamps import ANSWER_SECONDS, stamp_of

log = logging.getLogger(__name__)

MOST_ANSWERS_IN_FLIGHT = 200
# Discord bans an address for 10,000 invalid requests in ten minutes.
_INVALID_STATUSES = (401, 403, 429)
_MOST_INVALID = 3000
_INVALID_WINDOW_SECONDS = 600
_USUAL_BAN_SECONDS = 3600
_DATE_ERROR_SECONDS = 2
_SECONDS_TO_ANSWER = 0.1
_SECONDS_WHEN_BEHIND = 0.75
_OUTSIDE_THE_GLOBAL_LIMIT = frozenset({"interactions", "webhooks"})


class Traffic:
    def __init__(self, pacer: Pacer, clock: DiscordClock) -> None:
        self._pacer = pacer
        self._clock = clock
        self._answers_in_flight = 0
        self._invalid: deque[float] = deque(maxlen=_MOST_INVALID)
        self._halted_until = 0.0
        self._token_refusals = 0
        self._token_paused_until = 0.0

    def is_in_time(self, interaction: int) -> bool:
        """Whether enough of its three seconds is left to work out an answer, and send it."""
        needed = _SECONDS_WHEN_BEHIND if self._pacer.workload.behind else _SECONDS_TO_ANSWER
        return self._clock.now() - stamp_of(interaction) < ANSWER_SECONDS - needed

    def can_answer(self, interaction: int) -> bool:
        """Whether an answer could still reach the player."""
        has_room = self._answers_in_flight < MOST_ANSWERS_IN_FLIGHT
        return has_room and self.is_in_time(interaction) and not self.is_halted

    @property
    def is_halted(self) -> bool:
        return self._halted_for() > 0

    async def wait_out_ban(self) -> None:
        if seconds := self._halted_for():
            await asyncio.sleep(seconds)

    async def watch(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        """A middleware for the client's session."""
        is_answer = request.url.raw_path.endswith("/callback")
        if self.is_halted or (is_answer and self._is_hopeless(int(request.url.parts[-3]))):
            raise NotSent
        self._answers_in_flight += is_answer
        try:
            response = await send(request)
        except BaseException:
            if in_turn.get():
                self._pacer.count_answer(accepted=False)
            raise
        finally:
            self._answers_in_flight -= is_answer
        self._answered(request, response)
        return response

    def _is_hopeless(self, interaction: int) -> bool:
        has_expired = self._clock.now() - stamp_of(interaction) > ANSWER_SECONDS
        return has_expired or self._answers_in_flight >= MOST_ANSWERS_IN_FLIGHT

    def _halted_for(self) -> float:
        return max(self._halted_until - time.monotonic(), 0)

    def _halt(self, seconds: float, why: str) -> None:
        if not self.is_halted:
            log.error("%s. Every request and every game now waits for %.0f s", why, seconds)
        self._halted_until = max(self._halted_until, time.monotonic() + seconds)
        self._pacer.pause(seconds)

    def _answered(self, request: aiohttp.ClientRequest, response: aiohttp.ClientResponse) -> None:
        if response.status == HTTPStatus.SWITCHING_PROTOCOLS:
            return  # the gateway, which may be a proxy with the host's own clock
        self._learn_the_time(response)
        if response.status in _INVALID_STATUSES:
            self._count_invalid(response)
        if _OUTSIDE_THE_GLOBAL_LIMIT.isdisjoint(request.url.parts):
            self._pacer.count_answer(accepted=response.status != 429)
            self._check_token(response)
        is_follow_up = request.method == "POST" and "webhooks" in request.url.parts
        if response.status >= 500 and (in_turn.get() or is_follow_up):
            # discord.py would retry unseen by the pacer, and could double a follow-up.
            response.close()
            raise discord.DiscordServerError(response, None)

    def _learn_the_time(self, response: aiohttp.ClientResponse) -> None:
        """The host's own clock stands still while it is suspended."""
        with suppress(ValueError):
            date = parsedate_to_datetime(response.headers.get("Date", "")).timestamp()
            if not self._clock.is_exact:
                self._clock.guess(date)
            elif date - _DATE_ERROR_SECONDS > self._clock.now():
                self._clock.saw(date)

    def _count_invalid(self, response: aiohttp.ClientResponse) -> None:
        now, headers = time.monotonic(), response.headers
        self._invalid.append(now)
        if len(self._invalid) == _MOST_INVALID:
            wait = self._invalid[_MOST_INVALID // 2] + _INVALID_WINDOW_SECONDS - now
            if now - self._invalid[0] < _INVALID_WINDOW_SECONDS:
                self._halt(wait, "So many requests were refused that Discord might ban the bot")
        if response.status != 429:
            return
        retry_after = _USUAL_BAN_SECONDS
        with suppress(ValueError):
            retry_after = int(float(headers.get("Retry-After", "")))
        if response.content_type != "application/json":  # so it is Cloudflare's, and not Discord's
            self._halt(retry_after, "Cloudflare has banned this address")
        elif "X-RateLimit-Global" in headers or headers.get("X-RateLimit-Scope") == "global":
            self._pacer.hit_the_limit(retry_after)

    def _check_token(self, response: aiohttp.ClientResponse) -> None:
        """If the token is refused for one request, it will be for all the others."""
        if response.status != 401 or response.url.name == "@me":  # a failed login ends the bot
            self._token_refusals = 0
        elif time.monotonic() >= self._token_paused_until:
            self._token_refusals += 1
            seconds = back_off(self._token_refusals)
            self._token_paused_until = time.monotonic() + seconds
            self._pacer.pause(seconds)
            log.warning("Discord refused the token. Trying again in %.0f s", seconds)
