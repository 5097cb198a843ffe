import re
from pathlib import Path

import pytest

from bot.cli import main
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
        "DISCORD_TOKEN={}\nWORDSPIN_LOG_LEVEL=#default\nWORDSPIN_DATABASE=''\n",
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
        "WORDSPIN_REQUESTS_PER_SECOND=1200\n"
    )
    assert (settings.requests_per_second, Settings().requests_per_second) == (1200, 50)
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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("folder", ["Émile", "MENÜ", "Zoë’s", "ß"])
def test_a_short_path_keeps_its_accents(folder, encoding):
    assert load(f"WORDSPIN_DATABASE=/{folder}/a.db", encoding).database.parent.name == folder


@pytest.mark.parametrize("encoding", ["cp1251", "shift_jis", "gbk"])
def test_a_comment_in_any_encoding_does_no_harm(encoding):
    assert load(f"# Токен бота\nDISCORD_TOKEN={TOKEN}", encoding).require_token() == TOKEN


def test_a_folder_named_env_is_passed_over():
    Path(".env").mkdir()
    assert load_settings() == Settings()


@pytest.fixture
def faults(capsys, monkeypatch):
    """The one line that `run` ends with, and the doctor's whole report."""
    monkeypatch.setenv("DISCORD_API_URL", "http://127.0.0.1:1")  # in case a token gets through

    def faults():
        assert (main(["run"]), main(["doctor"])) == (1, 1)
        report, error = capsys.readouterr()
        assert "c2VjcmV0".lower() not in (report + error).lower()
        (line,) = [line for line in error.splitlines() if line.startswith("wordspin:")]
        return line, report

    return faults


@pytest.mark.parametrize(
    ("text", "variable", "advice"),
    [
        ("", "DISCORD_TOKEN", "There is no token. Get one from"),
        (f"DISCORD_TOKEN={TOKEN} oops", "DISCORD_TOKEN", "has characters .* Copy the token"),
        (f'\n# mine\n\nDISCORD_TOKEN="{TOKEN}', "DISCORD_TOKEN", "line 4 of .* its quotes"),
        (f"DISCORD_TOKEN: {TOKEN}", "DISCORD_TOKEN", "line 1 of .* Check its ="),
        (f"DISCORD_TOKEN{TOKEN}", "DISCORD_TOKEN", "line 1 of .* Check its ="),
        (f"DISCORD_TOKN={TOKEN}", "DISCORD_TOKEN", "Write DISCORD_TOKEN"),
        (f"TOKEN={TOKEN}", "DISCORD_TOKEN", "Make line 1 of .* read DISCORD_TOKEN="),
        (f"# mine\r\nDISCORD_BOT_TOKEN = '{TOKEN}'", "DISCORD_TOKEN", "Make line 2 of"),
        (f"DISCORD_TOKEN=\n{'x' * 20}{TOKEN}\n", "DISCORD_TOKEN", "Make line 2 of"),
        ("WORDSPIN_DB=mine.db", "WORDSPIN_DATABASE", "line 1 of .* Write WORDSPIN_DATABASE"),
        ("WORDSPIN_DB=a\nWORDSPIN_LOG=b", "WORDSPIN_DATABASE", "line 2 of .* WORDSPIN_LOG_LEVEL"),
        ("WORDSPIN_LOG_LEVEL=loud", "WORDSPIN_LOG_LEVEL", "should be 'DEBUG', 'INFO'"),
        ("WORDSPIN_DATABASE=.", "WORDSPIN_DATABASE", "is a folder. Name a file"),
        ('WORDSPIN_DATABASE="C:\\temp\\a.db"', "WORDSPIN_DATABASE", "Take the quotes away"),
        ("WORDSPIN_REQUESTS_PER_SECOND=0", "WORDSPIN_REQUESTS_PER_SECOND", "or equal to 1"),
        ("WORDSPIN_REQUESTS_PER_SECOND=lots", "WORDSPIN_REQUESTS_PER_SECOND", "integer"),
        ("DISCORD_API_URL=localhost:80", "DISCORD_API_URL", "such as http://"),
        ("DISCORD_API_URL=http://localhost:port", "DISCORD_API_URL", "such as http://"),
        ("DISCORD_API_URL=http:/localhost", "DISCORD_API_URL", "such as http://"),
        ("DISCORD_GATEWAY_URL=http://localhost", "DISCORD_GATEWAY_URL", "such as ws://"),
    ],
)
def test_run_names_the_variable_and_the_doctor_the_fix(faults, monkeypatch, text, variable, advice):
    if variable == "DISCORD_API_URL":
        monkeypatch.delenv(variable)
    Path(".env").write_text(text)
    line, report = faults()
    assert re.search(f"{variable}.*wordspin doctor", line)
    assert re.search(f"FAIL .*{advice}", report)


@pytest.mark.parametrize(
    "before", [EXAMPLE.read_bytes(), b"# mine\r\n", b"DISCORD_TOKEN="], ids=range(3)
)
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16"])
def test_a_token_that_powershell_appended_is_explained(faults, before, encoding):
    Path(".env").write_bytes(before + f"DISCORD_TOKEN={TOKEN}\r\n".encode(encoding))
    number = before.count(b"\n") + 1
    for said in faults():
        assert re.search(f"line {number} of .* PowerShell's >> .* save the file as UTF-8", said)


def test_a_file_that_works_is_not_stopped_by_what_powershell_appended():
    Path(".env").write_bytes(f"DISCORD_TOKEN={TOKEN}\n".encode() + "A=b\r\n".encode("utf-16-le"))
    assert load_settings().require_token() == TOKEN


def test_a_fault_in_the_environment_says_so(monkeypatch):
    monkeypatch.setenv("WORDSPIN_LOG_LEVEL", "loud")
    with pytest.raises(SetupError, match="WORDSPIN_LOG_LEVEL in the environment"):
        load_settings()


def test_printing_the_settings_hides_the_token():
    assert TOKEN not in repr(load(f"DISCORD_TOKEN={TOKEN}"))


def test_a_file_that_an_editor_renamed_is_pointed_out(faults):
    Path(".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    assert re.search(r"Rename .*\.env\.txt to \.env", faults()[1])
