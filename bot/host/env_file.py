"""The lines of `.env`, as python-dotenv parses them."""

import difflib
import io
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import parse_stream

from bot.decoding import decode
from bot.host.faults import SetupError

ENV_FILE = Path(".env")

_BEGINS_AS_OURS = re.compile(r"(?i)(?:\w+\s+)?((?:DISCORD|WORDSPIN)_\w*)")


@dataclass(frozen=True)
class Line:
    """Any part of it may be the token, even its name, so no message quotes it."""

    number: int
    name: str = field(repr=False)
    value: str | None = field(repr=False)  # None unless the line is NAME=value
    text: str = field(repr=False)

    @property
    def place(self) -> str:
        return f"line {self.number} of {ENV_FILE.absolute()}"

    @property
    def is_garbled(self) -> bool:
        """UTF-16 has a zero byte in each letter, which shows if the rest of the file is not."""
        return "\0" in self.text

    def fails_to_set(self, variables: Collection[str]) -> str | None:
        """The variable that it was meant for, if any. Other programs may share the file."""
        if self.value is None and (ours := _BEGINS_AS_OURS.match(self.text)):
            name, likeness = ours[1].upper(), 0.0
        elif self.name in variables:
            return None
        else:
            name, likeness = self.name, 0 if self.name.startswith("WORDSPIN_") else 0.9
        return next(iter(difflib.get_close_matches(name, variables, 1, likeness)), None)


def read_env_file() -> list[Line]:
    try:
        text = decode(ENV_FILE.read_bytes())
    except (FileNotFoundError, IsADirectoryError):  # some people keep a virtualenv in .env
        return []
    except OSError as error:
        raise SetupError(
            f"Cannot read {ENV_FILE.absolute()} ({error.strerror}). Let this user read it."
        ) from None
    lines = []
    for name, value, (source, start), _ in parse_stream(io.StringIO(text, newline=None)):
        blank_lines = source.removesuffix(source.lstrip()).count("\n")
        lines.append(Line(start + blank_lines, (name or "").upper(), value, source.strip()))
    return lines


def mixed_encodings() -> str | None:
    """The cause and the fix, if the file has lines that look right but cannot be read."""
    if garbled := next((line for line in read_env_file() if line.is_garbled), None):
        return (
            f"From {garbled.place}, UTF-16 is mixed with another encoding, as PowerShell's >> "
            "leaves it. Type those lines again in an editor, and save the file as UTF-8."
        )
    return None
