import logging

import pytest

from bot.host.logs import start_logging


def test_debug_is_for_our_own_loggers_only(capsys):
    start_logging("DEBUG")
    for name in ("discord.gateway", "discord.http", "aiosqlite", "bot.tables", "cogs.wordspin"):
        logging.getLogger(name).debug("detail")
    logged = [line.split()[3] for line in capsys.readouterr().err.splitlines()]
    assert logged == ["bot.tables:", "cogs.wordspin:"]


def test_the_token_is_hidden_even_in_a_traceback(capsys):
    start_logging("INFO", "made.up.token")
    logging.getLogger("discord").error("Failed", exc_info=ValueError("Bot made.up.token"))
    assert capsys.readouterr().err.endswith("ValueError: Bot [token]\n")


@pytest.mark.parametrize(("error", "lines"), [(ConnectionResetError("gone"), 1), (KeyError(1), 2)])
def test_a_lost_connection_is_one_line_and_a_bug_is_not(capsys, error, lines):
    start_logging("INFO")
    logging.getLogger("discord.shard").error("Retrying shard %s", 0, exc_info=error)
    logged = capsys.readouterr().err
    assert "Retrying shard 0" in logged
    assert str(error) in logged
    assert len(logged.splitlines()) == lines
