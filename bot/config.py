"""The host's settings, from the environment and from `.env`. `.env.example` explains each one."""

import difflib
import io
import os
import re
from pathlib import Path
from typing import Literal, get_args
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.host.faults import SetupError
from bot.host.text import decode

LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]

ENV_FILE = Path(".env")
TOKEN_SOURCE = "https://discord.com/developers/applications (your application, Bot, Reset Token)"

# Docker's --env-file keeps quotes, and a word processor curls them.
_WRAPPING = " \t\r\n\u00a0\u200b\ufeff\"'“”‘’"
# A token's three parts alone on a line, or anything given to TOKEN or DISCORD_BOT_TOKEN.
_TOKEN_LINE = re.compile(
    r"(?i)\s*([\w-]{20,}(\.[\w-]+){2}|(DISCORD_)?(BOT_)?TOKEN *= *[\"']?\w.*)\s*"
)


def default_database() -> Path:
    return user_data_path("wordspin", appauthor=False) / "wordspin.sqlite3"


class Settings(BaseSettings):
    """What is not given comes from the environment. `load_settings` reads `.env` as well."""

    model_config = SettingsConfigDict(
        env_prefix="WORDSPIN_",
        env_ignore_empty=True,
        validate_by_name=True,
        hide_input_in_errors=True,
        frozen=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = Field(default_factory=default_database, validation_alias="WORDSPIN_DATABASE")
    log_level: LogLevel = Field(default="INFO", validation_alias="WORDSPIN_LOG_LEVEL")
    api_url: str | None = Field(default=None, validation_alias="DISCORD_API_URL")
    gateway_url: str | None = Field(default=None, validation_alias="DISCORD_GATEWAY_URL")

    @field_validator("token", mode="before")
    @classmethod
    def _read_token(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        token = re.sub(r"(?i)^bot\s+", "", value.strip(_WRAPPING)).strip(_WRAPPING + "<>")
        if not re.fullmatch(r"[\w.-]*", token, re.ASCII):
            raise ValueError(f"has characters that no token has. Copy it again from {TOKEN_SOURCE}")
        return token or None

    @field_validator("database", mode="before")
    @classmethod
    def _read_path(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        if not (text := value.strip(_WRAPPING)):
            return default_database()
        if re.search(r"[\x00-\x1f]", text):  # "C:\temp" holds a tab
            raise ValueError("has a backslash inside double quotes. Take the quotes away")
        try:
            os.fsencode(text)
            path = Path(os.path.expandvars(text)).expanduser()
        except UnicodeEncodeError:
            raise ValueError("has letters that this locale lacks. Set PYTHONUTF8=1") from None
        except RuntimeError:
            raise ValueError("starts with a home folder that does not exist") from None
        if os.path.isdir(path) or text.endswith(("/", os.sep)):  # noqa: PTH112 (Path's can raise)
            raise ValueError(f"is a folder. Name a file, such as {path / 'wordspin.sqlite3'}")
        return path.absolute()

    @field_validator("log_level", mode="before")
    @classmethod
    def _read_level(cls, value: object) -> str:
        level = str(value).strip(_WRAPPING).upper() or "INFO"
        level = "WARNING" if level == "WARN" else level
        if level not in get_args(LogLevel):
            raise ValueError(f"must be one of {', '.join(get_args(LogLevel))}")
        return level

    @field_validator("api_url", mode="before")
    @classmethod
    def _read_api_url(cls, value: object) -> str | None:
        return _read_url(value, ("http", "https"), example="http://localhost:8080/api/v10")

    @field_validator("gateway_url", mode="before")
    @classmethod
    def _read_gateway_url(cls, value: object) -> str | None:
        return _read_url(value, ("ws", "wss"), example="ws://localhost:8081")

    def require_token(self) -> str:
        if self.token is None:
            if mistake := _misplaced_token(ENV_FILE):
                raise SetupError(f"There is no token. {mistake}")
            raise SetupError(
                f"There is no token. Get one from {TOKEN_SOURCE} and put DISCORD_TOKEN=... in "
                f"{ENV_FILE.absolute()}, or try `wordspin demo`, which needs none."
            )
        return self.token.get_secret_value()


VARIABLES = {field: str(info.validation_alias) for field, info in Settings.model_fields.items()}


def load_settings() -> Settings:
    """The environment's settings, over those of `.env` in the working folder."""
    saved = _read_env_file(ENV_FILE)
    from_file = {name: value for name, value in saved.items() if not os.environ.get(name)}
    try:
        return Settings(**from_file)  # type: ignore[arg-type]
    except ValidationError as error:
        fault = error.errors()[0]
        name = VARIABLES.get(str(fault["loc"][0]), str(fault["loc"][0]))
        place = ENV_FILE.absolute() if name in from_file else "the environment"
        reason = fault["msg"].removeprefix("Value error, ")
        raise SetupError(f"{name} in {place} {reason}.") from None


def _read_url(value: object, schemes: tuple[str, str], example: str) -> str | None:
    url = str(value or "").strip(_WRAPPING).rstrip("/")
    try:
        parts = urlsplit(url)
        valid = parts.scheme in schemes and parts.hostname and parts.port != 0 and " " not in url
    except ValueError:
        valid = False
    if url and not valid:
        raise ValueError(f"must be an address such as {example}, or be left empty")
    return url or None


def _read_env_file(path: Path) -> dict[str, str]:
    """Our variables in a dotenv file. A fault names its line but never quotes it: it is secret."""
    try:
        text = decode(path.read_bytes())
    except (FileNotFoundError, IsADirectoryError):  # some people keep a virtualenv in .env
        return {}
    except OSError as error:
        raise SetupError(
            f"Cannot read {path.absolute()} ({error.strerror}). Let this user read it."
        ) from None

    values = {}
    for binding in parse_stream(io.StringIO(text, newline=None)):
        source = binding.original.string
        line = binding.original.line + source[: -len(source.lstrip()) or None].count("\n")
        name = (binding.key or "").upper()
        if name in VARIABLES.values() and binding.value is not None:
            # With nothing before it, dotenv takes a comment for the value.
            if binding.value and not binding.value.startswith("#"):
                values[name] = binding.value
        elif binding.value is None and re.match(r"(?i)\s*(\w+\s+)?(DISCORD|WORDSPIN)_", source):
            raise SetupError(
                f"Line {line} of {path.absolute()} is not NAME=value. Check its = and its quotes."
            )
        elif meant := _meant_by(name):
            raise SetupError(f"Line {line} of {path.absolute()} sets {name}. Write {meant}.")
    return values


def _meant_by(name: str) -> str | None:
    """The file may hold other programs' settings, but none of theirs begins as ours do."""
    likeness = 0 if name.startswith("WORDSPIN_") else 0.9
    return next(iter(difflib.get_close_matches(name, VARIABLES.values(), 1, likeness)), None)


def _misplaced_token(path: Path) -> str | None:
    """What to do, if someone has plainly tried to give a token."""
    if not path.is_file():
        saved_as = (path.with_name(name) for name in (".env.txt", "env.txt", "env"))
        found = next((each for each in saved_as if each.is_file()), None)
        return f"Rename {found.absolute()} to {path.name}." if found else None
    for number, line in enumerate(decode(path.read_bytes()).splitlines(), start=1):
        if _TOKEN_LINE.fullmatch(line):
            return f"Make line {number} of {path.absolute()} read DISCORD_TOKEN=your-token."
    return None
