"""2,000 games with the global rate limit lifted, against a tenth as many. Each takes 2 minutes."""

import asyncio
import gc
import sys

from benchmarks.crowd import parser_for, report_on, run_games
from benchmarks.report import Report


def main() -> int:
    options = parser_for(__doc__, games=2000).parse_args()
    gc.disable()  # a pause of the stand-in's would be counted against the bot
    runs, exit_status = [], 0
    for games in (options.games // 10, options.games):
        report = Report(f"{games} games with no global limit")
        playing = run_games(games, options.seconds, global_limit=None, ramp=options.ramp)
        runs.append(asyncio.run(playing))
        report_on(runs[-1], report)
        report.at_most("interactions late", runs[-1].late(), 0)
        report.at_most("new games refused as busy", runs[-1].findings.refused, 0)
        exit_status |= report.exit_status
    few, many = runs
    report.at_most("memory at its peak", many.peak_megabytes, 400, " MB")
    report.at_most(
        "processor time a game, each second",
        many.milliseconds_per_game,
        round(few.milliseconds_per_game, 3),
        " ms",
    )
    report.at_most(
        "memory a game, above idle", many.kilobytes_per_game, round(few.kilobytes_per_game), " KB"
    )
    return exit_status | report.exit_status


if __name__ == "__main__":
    sys.exit(main())
