"""The message that asks the Host to spin: first the lobby, and later the race board."""

from functools import partial

import discord
from discord import ButtonStyle

from bot.art import BoardScene
from bot.catalogue import plural, say, translatable
from bot.games.seats import Seat
from bot.games.wordspin.state import (
    CHOICE_SECONDS,
    SPIN_SECONDS,
    Categories,
    Mode,
    Phase,
    Spinner,
    Wordspin,
)
from bot.words import RefereedCategory
from bot.words.own import is_too_small
from cogs.delivery.cards import Card, Moment, Version
from cogs.kit.content import GREEN, GREY, YELLOW, Content, Control, Row, button, menu
from cogs.kit.text import lines, paragraphs
from cogs.table import wording as table
from cogs.table.categories import emoji_of, menu_option, menus_of, title_of, titles_in_text
from cogs.table.names import MOST_MENTIONS, mention_of, mentions_of, name_of, some_of, team_name
from cogs.table.options import options_button
from cogs.wordspin.wording import MODES, dm_link, letters_needed, original_bonus, round_control

_ROOM_FOR_MEMBERS = 100
_MOST_BUTTONS = 9
_ROOM_FOR_TITLES = 110  # three lines on a phone
COMPUTERS_IDLE = translatable(
    "🤖 Computers will sit out every round, since you are the judges of all these categories."
)
_SPINNER_NOTES = {
    Spinner.WILD: translatable("wild spinner"),
    Spinner.MANUAL: translatable("the Host names each spin"),
}


def turn_card(game: Wordspin) -> Card:
    live = not game.ending and game.phase is not Phase.WRITING
    is_lobby = game.round_number == 1
    offers_choice = (
        not game.awaits_spin and bool(game.round.choices) and not game.round.spun_for_host
    )
    # A Host who spun by command is offered Your Choice in private, so the board need not show it.
    is_open = live and (is_lobby or game.awaits_spin or not game.round.spun_by_command)
    players = tuple((seat.player, seat.team) for seat in game.seats) if is_open else None
    return Card(
        "lobby" if is_lobby else f"turn:{game.round_number}:{game.lead}",
        partial(_lobby if is_lobby else _board, game, is_open),
        Version(
            essential=(offers_choice, is_open and game.paused, game.options, game.ring),
            helpful=players,
        ),
        live=live,
        step=game.clock.step if live else None,
        scene=board_scene(game) if live else None,
    )


def board_scene(game: Wordspin) -> BoardScene:
    return BoardScene(game.options.length, table.pieces(game.seats), table.winning_pieces(game))


def choice_prompt(game: Wordspin) -> Content:
    text = lines(
        " ".join([say("🎯 **Your Choice!**"), letters_needed(game.round.spin)]),
        say(
            "**{name}**, pick the category in {seconds} seconds, or I will.",
            name=name_of(game.host),
            seconds=CHOICE_SECONDS,
        ),
    )
    choices = game.round.choices
    if len(choices) > _MOST_BUTTONS:
        menus = [
            menu(
                say("Pick one, such as {example}…", example=title_of(run[0])),
                round_control(game, "choose-from", place),
                [menu_option(each) for each in run],
            )
            for place, run in enumerate(menus_of(choices))
        ]
        return Content(text, rows=[[each] for each in menus])
    buttons = [
        button(
            title_of(c), round_control(game, "choose", c.value), ButtonStyle.primary, emoji_of(c)
        )
        for c in choices
    ]
    return Content(text, rows=[buttons[n : n + 3] for n in range(0, len(buttons), 3)])


def _lobby(game: Wordspin, live: bool, moment: Moment) -> Content:
    rows: list[Row] = []
    if not live:
        call = say("The lobby is closed.") if game.in_lobby else say("The race is on!")
    elif game.phase is Phase.CHOOSING or game.paused:
        call, rows = _interlude(game)
    else:
        call = lines(
            say("Press **Join** for the smallest team, or pick your own.")
            if game.teams
            else say("Not on the list? Press **Join**."),
            say("**{name}**, press **Spin** once everyone is in.", name=name_of(game.host)),
            say("-# Once the lobby is two minutes old, any player may.")
            if len(game.people) > 1
            else None,
        )
        rows = [
            [table.join_button(game, ButtonStyle.success), _spin_button(game)],
            table.team_buttons(game),
            table.computer_buttons(game),
            [
                options_button(game),
                table.rules_button(game),
                *([] if game.needs_buttons else [dm_link(moment.bot_id)]),
            ],
        ]
    players = lines(say("**Players**"), table.lobby_seats(game))
    embed = discord.Embed(
        title=f"🎡 {game.title}",
        description=paragraphs(
            _pitch(game), _categories(game), players, call, table.quiet_hint(game)
        ),
        colour=YELLOW if live else GREY,
    )
    embed.set_footer(text=_lobby_footer(game, live))
    return Content(embeds=[embed], rows=rows)


def _pitch(game: Wordspin) -> str:
    options = game.options
    return lines(
        say("**1.** The Host spins two letters and a category.")
        if options.mode is Mode.CLASSIC
        else say("**1.** The Host spins two letters."),
        plural(
            "**2.** You have {count} second to send me 3 words in secret: by DM or with a button, "
            "not in this channel.",
            "**2.** You have {count} seconds to send me 3 words in secret: by DM or with a button, "
            "not in this channel.",
            options.seconds,
        )
        if not game.needs_buttons
        else plural(
            "**2.** You have {count} second to write 3 words in secret.",
            "**2.** You have {count} seconds to write 3 words in secret.",
            options.seconds,
        ),
        say(
            "**3.** Your team's average moves its piece. First to space {space} wins!",
            space=options.length,
        )
        if game.teams
        else say(
            "**3.** Points move your piece. First to space {space} wins!", space=options.length
        ),
        original_bonus(game),
    )


def _categories(game: Wordspin) -> str | None:
    if not game.categories or game.options.categories is Categories.PRINTED:
        return None
    # Those that a player would not expect come first, in case there is no room for all.
    ring = sorted(game.ring, key=lambda each: isinstance(each, RefereedCategory))
    small = list(filter(is_too_small, ring))
    return lines(
        say("🗂️ Categories: {categories}", categories=titles_in_text(ring, _ROOM_FOR_TITLES)),
        say(
            "-# Too small for fair spins, so used only if nothing else is fair: {categories}",
            categories=titles_in_text(small, _ROOM_FOR_TITLES),
        )
        if small and game.options.spinner is Spinner.FAIR
        else None,
        say(COMPUTERS_IDLE)
        if game.table_judges_all and len(game.people) < len(game.seats)
        else None,
    )


def _lobby_footer(game: Wordspin, live: bool) -> str:
    options = game.options
    notes = [say(MODES[options.mode])]
    if options.spinner in _SPINNER_NOTES:
        notes.append(say(_SPINNER_NOTES[options.spinner]))
    if options.spelling_help:
        notes.append(say("spelling help"))
    if live and game.in_lobby and not game.paused:
        notes.append(say("closes after 10 quiet minutes"))
    return " · ".join(notes)


def _board(game: Wordspin, live: bool, moment: Moment) -> Content:
    text, call = "", None
    idle = [person for person in game.people if person.absences] if live else []
    rows: list[Row] = []
    if live and (game.phase is Phase.CHOOSING or game.paused):
        call, rows = _interlude(game)
    elif live:
        text = lines(say("{player}, your spin!", player=mention_of(game.host)), _idle_warning(idle))
        call = say(
            "**{name}** hosts round {round}: press **Spin** within {seconds} seconds, "
            "or I spin for you.",
            name=name_of(game.host),
            round=game.round_number,
            seconds=SPIN_SECONDS,
        )
        rows = [[_spin_button(game), table.join_button(game), table.rules_button(game)]]
    embed = discord.Embed(
        title=say(
            "🏁 After round {round} · first to {space}",
            round=game.round_number - 1,
            space=game.options.length,
        ),
        description=paragraphs(_standings(game), call),
        colour=GREEN if live else GREY,
    )
    pinged = {each.player for each in (game.host, *idle[:MOST_MENTIONS])} if text else set()
    return Content(text, [embed], rows, ping=sorted(pinged))


def _idle_warning(idle: list[Seat]) -> str | None:
    if not idle:
        return None
    players = mentions_of(idle)
    return say("💤 {players}: miss this round too, and you lose your seat.", players=players)


def _interlude(game: Wordspin) -> tuple[str, list[Row]]:
    if game.paused:
        return table.paused_line(game), [[table.join_button(game)]]
    prompt = choice_prompt(game)
    return prompt.text, list(prompt.rows)


def _spin_button(game: Wordspin) -> Control:
    # Translators: a button that spins the spinner.
    return button(say("Spin"), round_control(game, "spin"), ButtonStyle.primary)


def _standings(game: Wordspin) -> str:
    seats = table.leaders_first(game)
    if game.teams:
        teams = dict.fromkeys(seat.team for seat in seats if seat.team)
        return lines(*(_team_standing(team, game.members_of(team)) for team in teams))
    leaders = table.those_listed(seats)
    return lines(
        *(_standing(table.name_in_standings(seat), seat) for seat in leaders),
        table.the_rest(game, len(seats) - len(leaders)),
    )


def _team_standing(team: int, members: list[Seat]) -> str:
    names = some_of([name_of(seat) for seat in members], _ROOM_FOR_MEMBERS)
    return lines(_standing(f"**{team_name(team)}**", members[0]), f"-# {names}")


def _standing(name: str, seat: Seat) -> str:
    moved = seat.position - seat.previous
    line = say("{name} · space {space}", name=name, space=seat.position)
    if moved < 0:
        # Translators: {standing} is a player's name and space. Their piece has just moved back.
        return say("{standing} (back {spaces})", standing=line, spaces=-moved)
    return f"{line} (+{moved})" if moved else line
