"""What `wordspin doctor` says about a mistaken `.env`. It names lines, and never quotes them."""

import re
from collections.abc import Iterator

from bot.config import TOKEN_SOURCE, VARIABLES
from bot.host.env_file import ENV_FILE, read_env_file

# A token's three parts alone on a line, or anything given to TOKEN or DISCORD_BOT_TOKEN.
_TOKEN_LINE = re.compile(r"(?i)[\w-]{20,}(\.[\w-]+){2}|(DISCORD_)?(BOT_)?TOKEN *= *[\"']?\w.*")
_EXAMPLES = {
    "DISCORD_TOKEN": f"Copy the token again from {TOKEN_SOURCE}.",
    "DISCORD_API_URL": "Give an address such as http://localhost:8080/api/v10, or none.",
    "DISCORD_GATEWAY_URL": "Give an address such as ws://localhost:8081, or none.",
}


def mistyped_lines() -> Iterator[str]:
    for line in read_env_file():
        if not (variable := line.fails_to_set(VARIABLES.values())):
            continue
        if line.value is None:
            yield f"Make {line.place} read {variable}=value. Check its = and its quotes."
        else:
            yield f"No setting has the name on {line.place}. Write {variable}."


def for_a_bad_value(variable: str) -> str:
    return _EXAMPLES.get(variable, "")


def for_a_missing_token() -> str:
    if not ENV_FILE.is_file():
        for saved_as in map(ENV_FILE.with_name, (".env.txt", "env.txt", "env")):
            if saved_as.is_file():
                return f"Rename {saved_as.absolute()} to {ENV_FILE.name}."
    for line in read_env_file():
        if _TOKEN_LINE.fullmatch(line.text):
            return f"Make {line.place} read DISCORD_TOKEN=your-token."
    return (
        f"Get one from {TOKEN_SOURCE} and put DISCORD_TOKEN=... in {ENV_FILE.absolute()}, "
        "or try `wordspin demo`, which needs none."
    )
