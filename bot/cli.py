"""The `wordspin` command. Each subcommand imports only what it needs, so that it starts quickly."""

import argparse
import asyncio
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from bot.host.faults import SetupError
from bot.host.signals import run_until_stopped

INTERRUPTED = 130  # what a shell reports for Ctrl-C


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    if "command" not in options:
        parser.print_help()
        return 0
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # the terminal may lack a word's letters
    try:
        return options.command(options) or 0
    except SetupError as fault:
        print(f"wordspin: {fault}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as in `wordspin check | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wordspin",
        description="A Discord bot for two word board games: Wordspin and Full Circle.",
        epilog="Settings, such as DISCORD_TOKEN, come from the environment and from .env.",
    )
    parser.add_argument("--version", action="version", version=f"wordspin {version('wordspin')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add(name: str, command: object, summary: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(command=command)
        return subparser

    add("run", _run, "connect to Discord and host games")
    demo = add("demo", _demo, "play in the browser, on a simulated server, with no token")
    start = add("start", _start, "run if there is a token, and demo if not")
    for each in (demo, start):
        each.add_argument("--no-browser", action="store_true", help="only print the demo's address")
        each.add_argument("--port", type=_port, default=0, help="the demo's port (default: any)")
        each.add_argument(
            "--language",
            type=_language,
            default="en",
            metavar="CODE",
            help="the demo's (default: en)",
        )
    check = add("check", _check, "show the referee's ruling on words")
    check.add_argument("--json", action="store_true", help="print a line of JSON for each word")
    check.add_argument(
        "--language", type=_language, default="en", metavar="CODE", help="such as de (default: en)"
    )
    check.add_argument("words", nargs="*", metavar="WORD", help="default: standard input's lines")
    add("doctor", _doctor, "check the dictionary, settings, disk, database and token")
    backup = add("backup", _backup, "copy the database safely, even while the bot runs")
    backup.add_argument("file", type=Path, metavar="FILE", help="where to write the copy")
    return parser


def _language(text: str) -> str:
    from bot.words import LANGUAGES

    if (code := text.strip().lower()) not in LANGUAGES:
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(LANGUAGES)}")
    return code


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("must be a number from 0 to 65535")
    return int(text)


def _start(options: argparse.Namespace) -> None:
    from bot.config import load_settings
    from bot.host.env_file import mixed_encodings

    if load_settings().token:
        _run(options)
    else:
        print("There is no DISCORD_TOKEN in .env or the environment, so this is the demo.")
        print(mixed_encodings() or "If you gave one, run `wordspin doctor` for advice.")
        _demo(options)


def _run(_: argparse.Namespace) -> None:
    from bot.config import load_settings
    from bot.host.service import new_loop, serve

    with _explaining_store_faults():
        run_until_stopped(serve(load_settings()), new_loop)


def _demo(options: argparse.Namespace) -> None:
    if find_spec("simcord") is None:
        raise SetupError(
            'The demo needs the `demo` extra. In a clone of the project: pip install ".[demo]"'
        )
    from bot.demo.session import serve_demo

    run_until_stopped(
        serve_demo(
            port=options.port, open_browser=not options.no_browser, language=options.language
        )
    )


def _check(options: argparse.Namespace) -> None:
    from bot.host.check import check
    from bot.host.text import read_lines

    if not options.words and sys.stdin.isatty():
        print("Type one word a line. Ctrl-C ends.", file=sys.stderr)
    check(
        options.words or read_lines(sys.stdin.buffer),
        as_json=options.json,
        language=options.language,
    )


def _doctor(_: argparse.Namespace) -> int:
    from bot.host.doctor import examine
    from bot.host.logs import start_logging

    start_logging("ERROR")  # the report itself gives what would be a warning
    return 0 if asyncio.run(examine()) else 1


def _backup(options: argparse.Namespace) -> None:
    from bot.config import load_settings
    from bot.store import back_up

    database = load_settings().database
    with _explaining_store_faults():
        asyncio.run(back_up(database, options.file))
    print(f"Copied {database} to {options.file.absolute()}")


@contextmanager
def _explaining_store_faults() -> Iterator[None]:
    from bot.store import StoreError

    try:
        yield
    except StoreError as fault:
        raise SetupError(str(fault)) from None
