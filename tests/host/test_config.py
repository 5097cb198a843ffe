import re
from pathlib import Path

import pytest

from bot.config import VARIABLES, Settings, default_database, load_settings
from bot.host.faults import SetupError

TOKEN = "MTIz.c2VjcmV0.made-up_token"
EXAMPLE = Path(__file__).parents[2] / ".env.example"


def load(text, encoding="utf-8"):
    Path(".env").write_bytes(text.encode(encoding))
    return load_settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "DISCORD_TOKEN={}",
        "DISCORD_TOKEN={}\r\nWORDSPIN_LOG_LEVEL=\r\n",
        "# café\rDISCORD_TOKEN={}\r",
        '  DISCORD_TOKEN = "{}"  # mine\n',
        "export DISCORD_TOKEN='{}'\n",
        "discord_token=“{}”\n",
        "DISCORD_TOKEN=Bot {}\n",
        'DISCORD_TOKEN="bot  {} "\n',
        "DISCORD_TOKEN=<{}>\n",
        "DISCORD_TOKEN={}\nDISCORD_TOKEN=\n",
        "OTHER=1\nnot ours at all\nDISCORD_TOKEN={}\nWORDSPIN_LOG_LEVEL= # default\n",
    ],
)
def test_the_token_is_read_as_people_save_it(text, encoding):
    assert load(text.format(TOKEN), encoding).require_token() == TOKEN


def test_the_example_explains_every_setting_and_changes_none():
    text = EXAMPLE.read_text()
    assert set(re.findall(r"(?m)^(\w+)=", text)) == set(VARIABLES.values())
    assert load(text) == Settings()
    assert load(text).database == default_database()


def test_every_setting_is_read(tmp_path):
    settings = load(
        "WORDSPIN_DATABASE=my games/a.db\nWORDSPIN_LOG_LEVEL=warn\n"
        "DISCORD_API_URL=http://127.0.0.1:1/api/v10/\nDISCORD_GATEWAY_URL=ws://127.0.0.1:2\n"
    )
    assert settings.database == tmp_path / "my games" / "a.db"
    assert settings.log_level == "WARNING"
    assert settings.api_url == "http://127.0.0.1:1/api/v10"
    assert settings.gateway_url == "ws://127.0.0.1:2"


@pytest.mark.parametrize("home", ["~", "$HOME", "${HOME}"])
def test_the_database_may_be_under_home(home):
    assert load(f"WORDSPIN_DATABASE={home}/a.db").database == Path.home() / "a.db"


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("WORDSPIN_LOG_LEVEL", '"debug"')
    monkeypatch.setenv("DISCORD_TOKEN", "")
    settings = load(f"DISCORD_TOKEN={TOKEN}\nWORDSPIN_LOG_LEVEL=ERROR")
    assert (settings.log_level, settings.require_token()) == ("DEBUG", TOKEN)


def test_arguments_win_and_other_programs_variables_are_ignored(monkeypatch):
    monkeypatch.setenv("WORDSPIN_DATABASE", "theirs.db")
    monkeypatch.setenv("TOKEN", "someone-elses")
    settings = Settings(database=Path("mine.db"))
    assert (settings.database, settings.token) == (Path("mine.db"), None)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("", "There is no token"),
        (f"DISCORD_TOKEN={TOKEN} oops", "DISCORD_TOKEN in .*env has characters"),
        (f'\n# mine\n\nDISCORD_TOKEN="{TOKEN}', "Line 4 of .* is not NAME=value"),
        (f"DISCORD_TOKEN: {TOKEN}", "Line 1 of .* is not NAME=value"),
        (f"DISCORD_TOKN={TOKEN}", "Write DISCORD_TOKEN"),
        (f"TOKEN={TOKEN}", "Make line 1 of .* read DISCORD_TOKEN="),
        (f"# mine\r\nDISCORD_BOT_TOKEN = '{TOKEN}'", "Make line 2 of .* read DISCORD_TOKEN="),
        (f"DISCORD_TOKEN=\n{'x' * 20}{TOKEN}\n", "Make line 2 of .* read DISCORD_TOKEN="),
        ("WORDSPIN_DB=mine.db", "sets WORDSPIN_DB. Write WORDSPIN_DATABASE"),
        ("WORDSPIN_LOG_LEVEL=loud", "WORDSPIN_LOG_LEVEL .* must be one of DEBUG, INFO"),
        ("WORDSPIN_DATABASE=.", "is a folder. Name a file"),
        ('WORDSPIN_DATABASE="C:\\temp\\a.db"', "Take the quotes away"),
        ("DISCORD_API_URL=localhost:80", "DISCORD_API_URL .* such as http://"),
        ("DISCORD_API_URL=http://localhost:port", "such as http://"),
        ("DISCORD_GATEWAY_URL=http://localhost", "such as ws://"),
    ],
)
def test_a_fault_is_one_line_that_names_the_fix_and_not_the_token(text, advice):
    with pytest.raises(SetupError, match=advice) as caught:
        load(text).require_token()
    assert "\n" not in str(caught.value)
    assert TOKEN not in str(caught.value)


def test_a_fault_in_the_environment_says_so(monkeypatch):
    monkeypatch.setenv("WORDSPIN_LOG_LEVEL", "loud")
    with pytest.raises(SetupError, match="WORDSPIN_LOG_LEVEL in the environment"):
        load_settings()


def test_printing_the_settings_hides_the_token():
    assert TOKEN not in repr(load(f"DISCORD_TOKEN={TOKEN}"))


def test_a_file_that_an_editor_renamed_is_pointed_out():
    Path(".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    with pytest.raises(SetupError, match=r"Rename .*\.env\.txt to \.env"):
        load_settings().require_token()
