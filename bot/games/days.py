"""Days and weeks, in UTC. A day is a count of days since 1970."""

from datetime import UTC, date, datetime

DAY_SECONDS = 24 * 60 * 60


def day_of(at: float) -> int:
    return int(at // DAY_SECONDS)


def start_of(day: int) -> int:
    return day * DAY_SECONDS


def date_of(day: int) -> date:
    return datetime.fromtimestamp(start_of(day), UTC).date()


def week_of(at: float) -> int:
    """The Monday on which the week began."""
    day = day_of(at)
    return day - date_of(day).weekday()
