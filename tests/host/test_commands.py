"""The real commands, against the stand-in for Discord."""

import asyncio
import re
import shutil
import signal
import socket
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

import discord as discord_py
import pytest

from benchmarks.standin import BotProcess, Fault, Person, StandIn
from benchmarks.standin.server import TOKEN
from bot.app import ShardedWordspinBot, invite_link
from bot.cli import main
from bot.config import Settings, load_settings
from bot.host import service
from bot.host.connection import explaining_failures
from bot.host.faults import SetupError
from bot.internals import adjust

PATIENCE_SECONDS = 60


@pytest.fixture
async def discord(monkeypatch, tmp_path):
    async with StandIn() as stand_in:
        for name, value in stand_in.environment.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("WORDSPIN_DATABASE", str(tmp_path / "wordspin.sqlite3"))
        # Put back afterwards, for the tests that set the addresses in this process.
        for owner, name in [
            (discord_py.http.Route, "BASE"),
            (discord_py.gateway.DiscordWebSocket, "DEFAULT_GATEWAY"),
        ]:
            monkeypatch.setattr(owner, name, getattr(owner, name))
        yield stand_in


async def wordspin(*arguments, stop_when=None):
    """Runs the command in its own process. Gives its exit status and all that it printed."""
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
    process = await asyncio.create_subprocess_exec(sys.executable, "-m", "bot", *arguments, **pipes)
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            if stop_when:
                await stop_when.wait()
                process.send_signal(signal.SIGINT)
            output = (await process.communicate())[0].decode()
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    assert TOKEN not in output
    assert "Traceback" not in output
    return process.returncode, output


def tables_in(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT name FROM sqlite_master ORDER BY name").fetchall()


async def test_a_run_at_debug_logs_no_secret_and_stops_on_sigterm(discord, monkeypatch, tmp_path):
    monkeypatch.setenv("WORDSPIN_LOG_LEVEL", "DEBUG")
    async with BotProcess(discord, tmp_path) as bot, asyncio.timeout(PATIENCE_SECONDS):
        ada = Person(discord, "Ada")
        ada.dm("xylophone")
        while not any(request.channel == ada.inbox.id for request in discord.requests):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        assert await bot.stop() == 0
    assert str(bot.database) in bot.log
    assert f"client_id={discord.bot.id}" in bot.log
    assert [
        text for text in (TOKEN, "xylophone", "traceback") if text.lower() in bot.log.lower()
    ] == []
    assert not (tmp_path / "wordspin.sqlite3-wal").exists(), "the database was left open"


async def test_start_runs_the_bot_when_there_is_a_token_and_stops_on_ctrl_c(discord):
    status, log = await wordspin("start", stop_when=discord.gateway.connected)
    assert status == 0
    assert "Stopping" in log


async def test_doctor_names_a_ban_and_its_length(discord):
    discord.faults.ban(3600)
    status, said = await wordspin("doctor")
    assert status == 1
    assert re.search(r"banned this address for 3\d\d\d more seconds", said)


async def test_it_stops_even_if_the_connection_misses_its_cancellation(discord, monkeypatch):
    connecting = asyncio.Event()

    async def connect(bot):
        connecting.set()
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        while not bot.is_closed():  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    monkeypatch.setattr(ShardedWordspinBot, "connect", connect)
    for process_wide in ("start_logging", "spare_the_collector"):
        monkeypatch.setattr(service, process_wide, lambda *_: None)
    serving = asyncio.create_task(service.serve(load_settings()))
    await asyncio.wait_for(connecting.wait(), PATIENCE_SECONDS)
    serving.cancel()
    await asyncio.wait([serving], timeout=PATIENCE_SECONDS)
    assert serving.cancelled()


async def test_the_other_commands_beside_a_running_bot(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        doctor, backup, second_bot = await asyncio.gather(
            wordspin("doctor"), wordspin("backup", "copy.sqlite3"), wordspin("run")
        )
    assert (doctor[0], backup[0], second_bot[0]) == (0, 0, 1)
    for said in (doctor[1], bot.log):
        to_server, to_account = [line for line in said.splitlines() if "oauth2/authorize" in line]
        assert to_server.endswith(invite_link(discord.bot.id))
        assert to_account.endswith(
            f"client_id={discord.bot.id}&scope=applications.commands&integration_type=1"
        )
    assert tables_in("copy.sqlite3") == tables_in(bot.database) != []
    assert str(bot.database) in second_bot[1]
    assert discord.gateway.identifies == 1


@pytest.mark.parametrize(
    ("variable", "value", "advice"),
    [
        ("DISCORD_TOKEN", "", "There is no token"),
        ("DISCORD_TOKEN", "an.old.token", "rejected the token. Set DISCORD_TOKEN"),
        ("DISCORD_API_URL", "http://127.0.0.1:{closed_port}", "Cannot reach Discord"),
        ("WORDSPIN_DATABASE", "a-file/games.sqlite3", "WORDSPIN_DATABASE"),
        ("WORDSPIN_LOG_LEVEL", "loud", "WORDSPIN_LOG_LEVEL in the environment"),
    ],
)
async def test_a_fault_is_one_line(discord, monkeypatch, tmp_path, variable, value, advice):
    (tmp_path / "a-file").touch()
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        monkeypatch.setenv(variable, value.format(closed_port=unused.getsockname()[1]))
        status, output = await wordspin("run")
    (line,) = [line for line in output.splitlines() if "Enchant" not in line]
    assert status == 1
    assert advice in line


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        (Fault(route="user", status=404), "status 404. Check DISCORD_API_URL"),
        (Fault(route="user", status=200), "Something other than Discord answered"),
        (Fault(route="user", reset=True, times=10), "Cannot reach Discord"),
        (Fault(route="shards", status=404), "did not say where its gateway is"),
    ],
)
async def test_a_wrong_answer_is_explained(discord, fault, advice):
    discord.faults.add(fault)
    settings = Settings()
    async with discord_py.AutoShardedClient(intents=discord_py.Intents(guilds=True)) as client:
        adjust(client, settings)
        with pytest.raises(SetupError, match=advice), explaining_failures(client, settings):
            await client.start(TOKEN)


async def test_the_gateway_setting_wins_over_discords_own_answer(discord):
    async with discord_py.AutoShardedClient(intents=discord_py.Intents(guilds=True)) as client:
        adjust(client, Settings(gateway_url="ws://127.0.0.1/proxy"))
        await client.login(TOKEN)
        assert (await client.http.get_bot_gateway())[:2] == (1, "ws://127.0.0.1/proxy")


def test_the_doctor_reports_every_fault_at_once(capsys, monkeypatch):
    Path("notes.txt").write_text("These are not the bytes of a database.\n" * 10)
    monkeypatch.setenv("WORDSPIN_DATABASE", "notes.txt")
    assert main(["doctor"]) == 1
    failures = [line for line in capsys.readouterr().out.splitlines() if line.startswith("FAIL")]
    assert [line.split()[1] for line in failures] == ["Database:", "Token:"]


@pytest.mark.parametrize(("free", "verdict"), [(0, "FAIL"), (99_000_000, "FAIL"), (10**9, "ok")])
def test_the_doctor_fails_a_disk_that_is_nearly_full(capsys, monkeypatch, free, verdict):
    usage = shutil.disk_usage(".")._replace(free=free)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    main(["doctor"])
    assert f"{verdict:<4}  Disk:" in capsys.readouterr().out


async def test_check_answers_each_line_before_the_next_is_typed():
    pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE}
    process = await asyncio.create_subprocess_exec(sys.executable, "-m", "bot", "check", **pipes)
    try:
        for typed in (b"tiger\n", "café\n".encode(), "café\n".encode("cp1252")):
            process.stdin.write(typed)
            answer = await asyncio.wait_for(process.stdout.readline(), PATIENCE_SECONDS)
            assert b": spelt right" in answer
    finally:
        process.stdin.close()
        await process.wait()


def test_there_is_no_backup_of_a_missing_database(capsys):
    assert main(["backup", "copy.sqlite3"]) == 1
    assert "There is no database at" in capsys.readouterr().err
    assert not Path("copy.sqlite3").exists()


def test_with_no_token_and_no_extra_start_says_how_to_get_the_demo(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert main(["start"]) == 1
    assert 'pip install ".[demo]"' in capsys.readouterr().err
