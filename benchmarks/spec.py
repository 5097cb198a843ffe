"""Plays whole games in every kind of place, and checks each request against the OpenAPI file."""

import argparse
import asyncio
import json
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web

from benchmarks.openapi import Description, Sent
from benchmarks.players import Findings, FullCircleParty, Habits, WordspinParty
from benchmarks.players.tour import take_tour, tour_chats
from benchmarks.report import Report, errors_in
from benchmarks.standin import BotProcess, StandIn
from benchmarks.standin.wire import API, BODY

HASTY = Habits(finish=10, slowness=0.02, prompt=1, disputes=1)
ROUTES_EXPECTED = (
    *("sync", "answer", "follow-up", "edit-answer", "send", "edit"),
    *("react", "open-dm", "history", "fetch", "voters", "thread"),
)


async def play(findings: Findings) -> tuple[list[Sent], Counter[str]]:
    """Every request that the bot made, and how many went to each of the stand-in's routes."""
    requests: list[Sent] = []
    discord = StandIn()
    discord.on_request = lambda request: requests.append(_as_sent(request))
    with TemporaryDirectory() as folder:
        async with discord, BotProcess(discord, Path(folder), warm=True) as bot:
            await take_tour(bot)
            findings.checked["games"] += await tour_chats(bot)
            parties = [
                WordspinParty(bot, replace(HASTY, by_form=0), findings, 0),
                WordspinParty(bot, replace(HASTY, by_form=1), findings, 1),
                FullCircleParty(bot, replace(HASTY, people=3), findings, 2),
            ]
            for party in parties:
                party.last_game = True
            await asyncio.gather(*(party.play() for party in parties))
            await asyncio.sleep(1)  # for its last edits
            for party in parties:
                party.audit()
                findings.checked["games"] += party.wins
            findings.errors += errors_in(bot.log)
    return requests, Counter(request.route for request in discord.requests)


def _as_sent(request: web.Request) -> Sent:
    body = request[BODY].get("items", request[BODY]) if request.body_exists else None
    path = request.path.removeprefix(API)
    return Sent(request.method, path, dict(request.query), body, request.content_type)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("openapi", type=Path, help="openapi.json, from discord/discord-api-spec")
    path = parser.parse_args().openapi
    try:
        description = Description(json.loads(path.read_bytes()))
    except OSError as error:
        parser.error(f"cannot read {path}: {error.strerror}")
    except (ValueError, KeyError, TypeError):
        parser.error(f"{path} is not an OpenAPI description in JSON")

    report, findings = Report(f"Requests against {path.name}"), Findings()
    requests, routes = asyncio.run(play(findings))
    report.note("games, requests", f"{findings.checked['games']}, {len(requests)}")
    for route, number in routes.most_common():
        report.note(f"  {route}", number)
    report.none("kinds of request never made", [r for r in ROUTES_EXPECTED if not routes[r]])
    report.none("faults in play", findings.faults)
    faults = Counter(fault for sent in requests for fault in description.faults_in(sent))
    report.none("differences from the file", [f"{n} × {fault}" for fault, n in faults.items()])
    return report.exit_status


if __name__ == "__main__":
    sys.exit(main())
