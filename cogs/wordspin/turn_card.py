"""The message that asks the Host to spin: first the lobby, and later the race board."""

from functools import partial

import discord
from discord import ButtonStyle

from bot.art import BoardScene
from bot.games.seats import Seat
from bot.games.wordspin.state import (
    CHOICE_SECONDS,
    SPIN_SECONDS,
    Mode,
    Phase,
    Spinner,
    Wordspin,
)
from cogs.delivery.cards import Card, Moment, Version
from cogs.kit.content import GREEN, GREY, YELLOW, Content, Control, Row, button
from cogs.kit.text import lines, paragraphs
from cogs.table import wording as table
from cogs.table.categories import CATEGORIES
from cogs.table.names import mention_of, name_of
from cogs.wordspin.wording import dm_link, letters_needed, round_control

_SPINNER_NOTES = {Spinner.WILD: "wild spinner", Spinner.MANUAL: "the Host names each spin"}


def turn_card(game: Wordspin) -> Card:
    live = not game.ending and game.phase is not Phase.WRITING
    is_lobby = game.round_number == 1
    offers_choice = (
        not game.awaits_spin and bool(game.round.choices) and not game.round.spun_for_host
    )
    # A Host who spun by command has Your Choice in the answer, so one edit finishes the board.
    is_open = live and (is_lobby or game.awaits_spin or not game.round.spun_by_command)
    players = tuple(seat.player for seat in game.seats) if is_open else None
    return Card(
        "lobby" if is_lobby else f"turn:{game.round_number}:{game.lead}",
        partial(_lobby if is_lobby else _board, game, is_open),
        Version(essential=(offers_choice, is_open and game.paused), helpful=players),
        live=live,
        step=game.clock.step if live else None,
        scene=board_scene(game) if live else None,
    )


def board_scene(game: Wordspin) -> BoardScene:
    return BoardScene(game.options.length, table.pieces(game.seats), table.winning_pieces(game))


def choice_prompt(game: Wordspin) -> Content:
    text = lines(
        f"🎯 **Your Choice!** Words must {letters_needed(game.round.spin)}.",
        f"**{name_of(game.host)}**, pick the category in {CHOICE_SECONDS} seconds, or I will.",
    )
    buttons = [
        button(words.title, round_control(game, "choose", each), ButtonStyle.primary, words.emoji)
        for each, words in CATEGORIES.items()
        if each in game.round.choices
    ]
    return Content(text, rows=[buttons[:3], buttons[3:]])


def _lobby(game: Wordspin, live: bool, moment: Moment) -> Content:
    options = game.options
    spun = "two letters and a category" if options.mode is Mode.CLASSIC else "two letters"
    pitch = lines(
        f"**1.** The Host spins {spun}.",
        f"**2.** You have {options.seconds} seconds to send me 3 words in secret: by DM or with "
        "a button, not in this channel.",
        f"**3.** Points move your piece. First to space {options.length} wins!",
    )
    rows: list[Row] = []
    if not live:
        call = "The lobby is closed." if game.in_lobby else "The race is on!"
    elif game.phase is Phase.CHOOSING or game.paused:
        call, rows = _interlude(game)
    else:
        call = lines(
            "Not on the list? Press **Join**.",
            f"**{name_of(game.host)}**, press **Spin** once everyone is in.",
            "-# Once the lobby is two minutes old, any player may."
            if len(game.people) > 1
            else None,
        )
        rows = [
            [table.join_button(game, ButtonStyle.success), _spin_button(game)],
            table.computer_buttons(game),
            [table.rules_button(game), dm_link(moment.bot_id)],
        ]
    embed = discord.Embed(
        title="🎡 Wordspin",
        description=paragraphs(pitch, f"**Players**\n{table.lobby_seats(game)}", call),
        colour=YELLOW if live else GREY,
    )
    notes = [
        options.mode.capitalize(),
        _SPINNER_NOTES.get(options.spinner),
        "spelling help" if options.spelling_help else None,
        "closes after 10 quiet minutes" if live and game.in_lobby and not game.paused else None,
    ]
    embed.set_footer(text=" · ".join(note for note in notes if note))
    return Content(embeds=[embed], rows=rows)


def _board(game: Wordspin, live: bool, moment: Moment) -> Content:
    text, call = "", None
    idle = [person for person in game.people if person.absences] if live else []
    rows: list[Row] = []
    if live and (game.phase is Phase.CHOOSING or game.paused):
        call, rows = _interlude(game)
    elif live:
        text = lines(f"{mention_of(game.host)}, your spin!", _idle_warning(idle))
        call = (
            f"**{name_of(game.host)}** hosts round {game.round_number}: press **Spin** within "
            f"{SPIN_SECONDS} seconds, or I spin for you."
        )
        rows = [[_spin_button(game), table.join_button(game), table.rules_button(game)]]
    standings = lines(*map(_standing, table.leaders_first(game)))
    embed = discord.Embed(
        title=f"🏁 After round {game.round_number - 1} · first to {game.options.length}",
        description=paragraphs(standings, call),
        colour=GREEN if live else GREY,
    )
    pinged = {each.player for each in (game.host, *idle)} if text else set()
    return Content(text, [embed], rows, ping=sorted(pinged))


def _idle_warning(idle: list[Seat]) -> str | None:
    mentions = " ".join(map(mention_of, idle))
    return f"💤 {mentions}: miss this round too, and you lose your seat." if idle else None


def _interlude(game: Wordspin) -> tuple[str, list[Row]]:
    if game.paused:
        return table.paused_line(game), [[table.join_button(game)]]
    prompt = choice_prompt(game)
    return prompt.text, list(prompt.rows)


def _spin_button(game: Wordspin) -> Control:
    return button("Spin", round_control(game, "spin"), ButtonStyle.primary)


def _standing(seat: Seat) -> str:
    moved = seat.position - seat.previous
    change = f" (+{moved})" if moved > 0 else f" (back {-moved})" if moved else ""
    return f"{table.name_in_standings(seat)} · space {seat.position}{change}"
