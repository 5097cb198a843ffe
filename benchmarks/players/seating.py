"""The shortest way to a running minute, for measurements that need no whole game."""

from benchmarks.standin import Channel, Interaction, Person


async def seat_and_spin(channel: Channel, people: list[Person]) -> Interaction:
    """B, N, Places, with 180 seconds to write. Returns the spin's command."""
    host, *guests = people
    await host.command(channel, "wordspin start", spinner="manual", seconds=180).answered()
    for guest in guests:
        await guest.command(channel, "wordspin join").answered()
    return host.command(channel, "wordspin spin", first="B", other="N", category="place")
