"""The host's settings, from the environment and from `.env`. `.env.example` explains each one."""

import os
import re
from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import (
    Field,
    HttpUrl,
    SecretStr,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    WebsocketUrl,
    field_validator,
)
from pydantic_core import PydanticUseDefault
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.host.env_file import ENV_FILE, mixed_encodings, read_env_file
from bot.host.faults import SetupError

LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]

TOKEN_SOURCE = "https://discord.com/developers/applications (your application, Bot, Reset Token)"

# Docker's --env-file keeps quotes, and a word processor curls them.
_WRAPPING = " \t\r\n\u00a0\u200b\ufeff\"'“”‘’"


class BadSetting(SetupError):
    def __init__(self, variable: str, fault: str) -> None:
        super().__init__(f"{fault} {mixed_encodings() or 'Run `wordspin doctor` for advice.'}")
        self.variable = variable
        self.fault = fault


def default_database() -> Path:
    return user_data_path("wordspin", appauthor=False) / "wordspin.sqlite3"


class Settings(BaseSettings):
    """What is not given comes from the environment. `load_settings` reads `.env` as well."""

    model_config = SettingsConfigDict(
        env_prefix="WORDSPIN_",
        env_ignore_empty=True,
        validate_by_name=True,
        validate_default=False,
        hide_input_in_errors=True,
        frozen=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = Field(default_factory=default_database, validation_alias="WORDSPIN_DATABASE")
    log_level: LogLevel = Field(default="INFO", validation_alias="WORDSPIN_LOG_LEVEL")
    requests_per_second: int = Field(
        default=50, ge=1, validation_alias="WORDSPIN_REQUESTS_PER_SECOND"
    )
    api_url: str | None = Field(default=None, validation_alias="DISCORD_API_URL")
    gateway_url: str | None = Field(default=None, validation_alias="DISCORD_GATEWAY_URL")

    @field_validator("*", mode="before")
    @classmethod
    def _read_as_typed(cls, value: object, info: ValidationInfo) -> object:
        if not isinstance(value, str):
            return value
        if not (text := value.strip(_WRAPPING)):
            raise PydanticUseDefault
        match info.field_name:
            case "token":
                return _read_token(text)
            case "database":
                return _read_path(text)
            case "log_level":
                return "WARNING" if text.upper() == "WARN" else text.upper()
            case "api_url":
                return _read_url(text, HttpUrl)
            case "gateway_url":
                return _read_url(text, WebsocketUrl)
        return text

    def require_token(self) -> str:
        if self.token is None:
            raise BadSetting("DISCORD_TOKEN", "There is no token in DISCORD_TOKEN.")
        return self.token.get_secret_value()


VARIABLES = {field: str(info.validation_alias) for field, info in Settings.model_fields.items()}


def load_settings() -> Settings:
    """The environment's settings, over those of `.env` in the working folder."""
    from_file = {}
    for line in read_env_file():
        # Passing over either could start the bot on another database than the one meant.
        if variable := line.fails_to_set(VARIABLES.values()):
            raise BadSetting(variable, f"{variable} is mistyped on {line.place}.")
        if line.is_garbled and line.number == 1:
            raise SetupError(mixed_encodings())
        is_set = line.value and not line.value.startswith("#")  # dotenv reads NAME=#x as a value
        if is_set and line.name in VARIABLES.values() and not os.environ.get(line.name):
            from_file[line.name] = line.value
    try:
        return Settings(**from_file)  # type: ignore[arg-type]
    except ValidationError as error:
        fault = error.errors()[0]
        name = VARIABLES.get(str(fault["loc"][0]), str(fault["loc"][0]))
        place = ENV_FILE.absolute() if name in from_file else "the environment"
        reason = re.sub("^(Value error,|Input) ", "", fault["msg"])
        raise BadSetting(name, f"{name} in {place}: {reason}.") from None


def _read_token(text: str) -> str | None:
    token = re.sub(r"(?i)^bot\s+", "", text).strip(_WRAPPING + "<>")
    if not re.fullmatch(r"[\w.-]*", token, re.ASCII):
        raise ValueError("has characters that no token has")
    return token or None


def _read_url(text: str, kind: type[HttpUrl | WebsocketUrl]) -> str:
    TypeAdapter(kind).validate_python(text, strict=True)
    return text.rstrip("/")


def _read_path(text: str) -> Path:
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
