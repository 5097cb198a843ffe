"""Rate limits: one for the whole bot, and one for each route in each channel, and so on."""

from dataclasses import dataclass

from aiohttp import web

from benchmarks.standin.clock import Clock
from benchmarks.standin.wire import TOKEN_ROUTES, ApiError, answer

GLOBAL_LIMIT = 50
# Requests, and the seconds that they may take. Discord publishes none of these.
ROUTE_LIMITS = {"send": (5, 5.0), "edit": (5, 5.0), "react": (1, 0.25)}
OTHER_ROUTES = (5, 1.0)
PER_TOKEN = (5, 2.0)
DM_OPENINGS_A_SECOND = 10


@dataclass(slots=True)
class Window:
    """Opens with its first request."""

    limit: int
    seconds: float
    closes: float = 0
    used: int = 0

    def admits(self, now: float) -> bool:
        if now >= self.closes:
            self.closes, self.used = now + self.seconds, 0
        self.used += 1
        return self.used <= self.limit


class Limits:
    def __init__(self, clock: Clock, global_limit: int | None) -> None:
        self._clock = clock
        self.global_limit = global_limit
        self.dm_openings: int | None = DM_OPENINGS_A_SECOND
        """Both are for each second. They can be changed at any time, and None lifts either."""
        self._windows: dict[tuple[str, object], Window] = {}

    def check(self, route: str, channel: int | None) -> web.Response | dict[str, str]:
        """A refusal, or the headers to go on the request's own answer."""
        if wait := self._wait_under("global", self.global_limit):
            return too_many_requests(wait, is_global=True)
        if route == "open-dm" and self._wait_under(route, self.dm_openings):
            return ApiError(400, 40003, "You are opening direct messages too fast").response
        if channel is None:
            return {}
        return self._check_bucket(route, channel, *ROUTE_LIMITS.get(route, OTHER_ROUTES))

    def check_token(self, route: str, token: str) -> web.Response | dict[str, str]:
        """The same for an interaction's requests, of which its answer is free."""
        return self._check_bucket("token", token, *PER_TOKEN) if route in TOKEN_ROUTES else {}

    def _wait_under(self, name: str, limit: int | None) -> float:
        if limit is None:
            return 0
        window, now = self._windows.setdefault((name, limit), Window(limit, 1)), self._clock.now()
        return 0 if window.admits(now) else window.closes - now

    def _check_bucket(
        self, route: str, owner: object, limit: int, seconds: float
    ) -> web.Response | dict[str, str]:
        now = self._clock.now()
        bucket = self._windows.setdefault((route, owner), Window(limit, seconds))
        admitted = bucket.admits(now)
        headers = {
            "X-RateLimit-Bucket": route,
            "X-RateLimit-Limit": str(bucket.limit),
            "X-RateLimit-Remaining": str(max(0, bucket.limit - bucket.used)),
            "X-RateLimit-Reset": f"{bucket.closes:.3f}",
            "X-RateLimit-Reset-After": f"{bucket.closes - now:.3f}",
        }
        if admitted:
            return headers
        refusal = too_many_requests(bucket.closes - now, is_global=False)
        refusal.headers.update(headers)
        return refusal


def too_many_requests(wait: float, *, is_global: bool) -> web.Response:
    body = {"message": "You are being rate limited.", "retry_after": wait, "global": is_global}
    headers = {
        "Retry-After": str(int(wait) + 1),
        "X-RateLimit-Scope": "global" if is_global else "user",
        **({"X-RateLimit-Global": "true"} if is_global else {}),
    }
    return answer(body, 429, headers)
