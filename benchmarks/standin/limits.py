"""Rate limits: one for the whole bot, and one for each route in each channel."""

from dataclasses import dataclass

from aiohttp import web

from benchmarks.standin.clock import Clock
from benchmarks.standin.wire import answer

GLOBAL_LIMIT = 50
# Requests, and the seconds that they may take. Discord publishes none of these.
ROUTE_LIMITS = {"send": (5, 5.0), "edit": (5, 5.0), "react": (1, 0.25)}
OTHER_ROUTES = (5, 1.0)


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
        self._global = Window(global_limit, 1) if global_limit else None
        self._buckets: dict[tuple[str, int], Window] = {}

    def check(self, route: str, channel: int | None) -> web.Response | dict[str, str]:
        """A 429, or the headers to go on the request's own answer."""
        now = self._clock.now()
        if self._global and not self._global.admits(now):
            return too_many_requests(self._global.closes - now, is_global=True)
        if channel is None:
            return {}
        if (bucket := self._buckets.get((route, channel))) is None:
            bucket = self._buckets[route, channel] = Window(*ROUTE_LIMITS.get(route, OTHER_ROUTES))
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
