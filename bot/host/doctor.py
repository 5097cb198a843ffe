"""`wordspin doctor`: checks a set-up, and is safe beside a running bot."""

import asyncio

import discord

from bot.app import invite_link
from bot.config import BadSetting, Settings, load_settings
from bot.host import advice
from bot.host.connection import explaining_failures
from bot.host.env_file import mixed_encodings
from bot.host.faults import SetupError
from bot.internals import adjust
from bot.store import StoreError, inspect_database
from bot.store.upkeep import inspect_disk
from bot.words import ENGLISH, LANGUAGES, load_referee
from bot.words.spelling import ENCHANT_INSTALL_HINT, missing_packages
from cogs.delivery.permissions import user_install_link

LOGIN_SECONDS = 20


async def examine() -> bool:
    """Prints a line for each check. True if nothing would stop the bot from running."""
    _check_dictionary()
    if not (settings := _check_settings()):
        _report("note", "Disk, database and token", "need settings that can be read")
        return False
    return all(
        [_check_disk(settings), await _check_database(settings), await _check_discord(settings)]
    )


def _check_dictionary() -> None:
    referee = load_referee()
    if referee.has_enchant:
        _report("ok", "Dictionary", referee.spelling_source)
    else:
        finding = f"{referee.spelling_source}. To add Enchant: {ENCHANT_INSTALL_HINT}"
        _report("note", "Dictionary", finding)
    for language in LANGUAGES.values():
        if language is not ENGLISH and (missing := missing_packages(language)):
            fix = f"To add Hunspell's: sudo apt-get install {' '.join(missing)}"
            _report("note", f"{language.english_name} dictionary", f"the built-in one works. {fix}")


def _check_settings() -> Settings | None:
    try:
        settings = load_settings()
    except BadSetting as bad:
        fix = mixed_encodings() or advice.for_a_bad_value(bad.variable)
        for finding in list(advice.mistyped_lines()) or [f"{bad.fault} {fix}".strip()]:
            _report("FAIL", "Settings", finding)
        return None
    except SetupError as fault:
        _report("FAIL", "Settings", str(fault))
        return None
    if settings.token and (unread := mixed_encodings()):
        _report("note", "Settings", unread)
    return settings


def _check_disk(settings: Settings) -> bool:
    try:
        _report("ok", "Disk", inspect_disk(settings.database))
    except StoreError as fault:
        _report("FAIL", "Disk", str(fault))
        return False
    return True


async def _check_database(settings: Settings) -> bool:
    try:
        _report("ok", "Database", await inspect_database(settings.database))
    except StoreError as fault:
        _report("FAIL", "Database", str(fault))
        return False
    return True


async def _check_discord(settings: Settings) -> bool:
    try:
        application = await _log_in(settings)
    except SetupError as fault:
        _report("FAIL", "Token", str(fault))
        _report("note", "Install links", "need a token that works")
        return False
    _report("ok", "Token", f"accepted, for the application {application.name}")
    _report("ok", "Invite link, for a server", invite_link(application.id))
    _report("ok", "Install link, for your own account", user_install_link(application.id))
    if application.interactions_endpoint_url:
        finding = "go to a web address. Clear Interactions Endpoint URL in the developer portal."
        _report("FAIL", "Commands", finding)
        return False
    return True


async def _log_in(settings: Settings) -> discord.AppInfo:
    """Leaves the gateway alone, so that a running bot is not disturbed."""
    if settings.token is None:
        raise SetupError(f"There is no token. {mixed_encodings() or advice.for_a_missing_token()}")
    client = discord.Client(intents=discord.Intents(guilds=True))
    adjust(client, settings)
    with explaining_failures(client, settings):
        async with client, asyncio.timeout(LOGIN_SECONDS):
            await client.login(settings.require_token())
    assert client.application is not None
    return client.application


def _report(verdict: str, subject: str, finding: str) -> None:
    print(f"{verdict:<4}  {subject}: {finding}", flush=True)
