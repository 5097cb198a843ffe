"""Whether overload heals: 2,000 games and a stall, or twice the games that the limits allow."""

import argparse
import asyncio
import gc
import sys

from benchmarks.crowd import parser_for, report_losses, report_on, run_games
from benchmarks.load import GAMES_CARRIED
from benchmarks.report import Report
from benchmarks.standin.limits import GLOBAL_LIMIT

HEALING_SECONDS = 30


async def stall(options: argparse.Namespace) -> Report:
    games = options.games or 2000
    report = Report(f"{games} games with no global limit, and a stall of {options.stall:g} s")
    run = await run_games(
        games, options.seconds, global_limit=None, ramp=options.ramp, stall=options.stall
    )
    report.at_least("games in play at the stall", 100 * run.in_play / games, 99, "%")
    report_losses(run, report)
    late = [each.at for each in run.interactions(run.measured_from) if not each.answered_at]
    last_late = max(late, default=run.measured_from) - run.measured_from
    report.note("from the stall's end to the last late interaction", f"{last_late:.1f} s")
    report.note("new games refused as busy", run.findings.refused)
    on_time = run.percent_on_time(since=run.measured_from + HEALING_SECONDS)
    report.at_least(f"interactions on time, from {HEALING_SECONDS} s after it", on_time, 99, "%")
    report.at_most("memory at its peak", run.peak_megabytes, 400, " MB")
    return report


async def offer_too_much(options: argparse.Namespace) -> Report:
    games = options.games or 2 * GAMES_CARRIED
    report = Report(f"{games} games offered under the rate limits")
    run = await run_games(games, options.seconds, global_limit=GLOBAL_LIMIT, ramp=options.ramp)
    report.note("games in play once all had asked", run.in_play)
    report.at_least("new games refused as busy", run.findings.refused, 1)
    report_on(run, report)
    report.at_least("interactions on time", run.percent_on_time(), 99, "%")
    return report


def main() -> int:
    parser = parser_for(__doc__, games=None)
    parser.add_argument("--stall", type=float, default=15, help="seconds")
    parser.add_argument("--twice", action="store_true", help="offer too much, and do not stall")
    options = parser.parse_args()
    if not options.twice and options.seconds <= HEALING_SECONDS:
        parser.error(f"--seconds must be more than the {HEALING_SECONDS} allowed for healing")
    gc.disable()  # a pause of the stand-in's would be counted against the bot
    return asyncio.run((offer_too_much if options.twice else stall)(options)).exit_status


if __name__ == "__main__":
    sys.exit(main())
