"""600 games under Discord's rate limits. `benchmarks.scale` lifts the global one."""

import asyncio
import gc
import sys

from benchmarks.crowd import parser_for, report_on, run_games
from benchmarks.report import Report
from benchmarks.standin.limits import GLOBAL_LIMIT

GAMES_CARRIED = 600


def main() -> int:
    options = parser_for(__doc__, games=GAMES_CARRIED).parse_args()
    gc.disable()  # a pause of the stand-in's would be counted against the bot
    report = Report(f"{options.games} games under the rate limits")
    run = asyncio.run(
        run_games(options.games, options.seconds, global_limit=GLOBAL_LIMIT, ramp=options.ramp)
    )
    report_on(run, report)
    report.at_most("interactions late", run.late(), 0)
    if options.games <= GAMES_CARRIED:
        report.at_most("new games refused as busy", run.findings.refused, 0)
    else:
        report.note("new games refused as busy", run.findings.refused)
    return report.exit_status


if __name__ == "__main__":
    sys.exit(main())
