"""The shortest way to a running minute, for measurements that need no whole game."""

from benchmarks.standin import Channel, Interaction, Person

SECONDS = 180


async def seat_and_spin(channel: Channel, people: list[Person]) -> Interaction:
    """B, N, Places, with a long minute. Returns the spin's command."""
    host, *guests = people
    await _insist(host, channel, "wordspin start", spinner="manual", seconds=SECONDS)
    for guest in guests:
        await _insist(guest, channel, "wordspin join")
    return host.command(channel, "wordspin spin", first="B", other="N", category="place")


async def _insist(person: Person, channel: Channel, line: str, **options: str | int) -> None:
    while not await person.command(channel, line, **options).answered():
        pass
