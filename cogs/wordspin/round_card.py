"""The round's message: the spin, what scores, and the countdown."""

from functools import partial

import discord
from discord import ButtonStyle

from bot.art import SpinnerScene
from bot.games.wordspin.judging import spaces_at_stake
from bot.games.wordspin.sheets import BOXES
from bot.games.wordspin.spins import FEWEST_LETTERS
from bot.games.wordspin.state import SPACES_BACK, WARNING_SECONDS, Phase, Spinner, Wordspin
from bot.words.prose import listed
from cogs.delivery.cards import Card, Moment, Version
from cogs.kit.content import GREY, RED, YELLOW, Content, Control, Row, button
from cogs.kit.text import countdown, lines, paragraphs
from cogs.table.categories import CATEGORIES
from cogs.table.names import name_of
from cogs.wordspin.wording import dm_link, letters_needed, round_control, spin_title, what_scores


def round_card(game: Wordspin) -> Card:
    live = game.phase is Phase.WRITING and not game.ending
    spin = game.round.spin
    was_spun = not game.round.choices and game.options.spinner is not Spinner.MANUAL
    news = (game.clock.warned, _done(game)) if live else None
    # A round may cost six limited requests, which leaves one edit during the minute unless a
    # press can carry more. It goes to the first Done or the last-seconds warning, whichever comes
    # first. If nobody pressed Spin, taking that button away has already spent it.
    unpressed = game.round.number > 1 and (game.round.spun_by_command or game.round.spun_for_host)
    spends_edit = news is not None and any(news) and not unpressed
    return Card(
        f"round:{game.round.number}",
        partial(_content, game, live),
        Version(helpful=(live, spends_edit), cosmetic=news),
        live=live,
        step=game.clock.step if live else None,
        scene=SpinnerScene(spin.first, spin.other, spin.category, animated=was_spun),
    )


def write_button(game: Wordspin, label: str = "Write words") -> Control:
    return button(label, round_control(game, "write"), ButtonStyle.primary)


def done_button(game: Wordspin) -> Control:
    return button("Done", round_control(game, "done"), ButtonStyle.success)


def _content(game: Wordspin, live: bool, moment: Moment) -> Content:
    spin = game.round.spin
    task = (
        f"Write up to **{BOXES} words** in {game.options.seconds} seconds. They must "
        f"{letters_needed(spin)}, with {FEWEST_LETTERS} letters or more."
    )
    at_stake = live and any(spaces_at_stake(game, sheet) for sheet in game.round.sheets)
    penalty = f"Nothing spelt right? You can lose up to {SPACES_BACK} spaces."
    scoring = lines(what_scores(spin), penalty if at_stake else None)
    rows: list[Row] = []
    if live:
        call = _call(game, moment)
        rows = [[write_button(game), dm_link(moment.bot_id), done_button(game)]]
    else:
        call = "⌛ **Time is up.**" if game.round.closed_at else "The game ended during this round."
    embed = discord.Embed(
        title=f"🎡 Round {game.round.number}: {spin_title(spin)}",
        description=paragraphs(task, scoring, call),
        colour=(RED if game.clock.warned else YELLOW) if live else GREY,
    )
    if spin.category:
        words = CATEGORIES[spin.category]
        embed.set_footer(text=f"{words.title}: {words.holds}")
    return Content(embeds=[embed], rows=rows)


def _call(game: Wordspin, moment: Moment) -> str:
    ends = countdown(game.clock.ends(moment.now))
    clock = f"⏳ Time runs out {ends}."
    if game.clock.warned:
        clock = f"⏰ **{WARNING_SECONDS} seconds left!** Time runs out {ends}."
    done = [name_of(game.last_seat_of(player)) for player in _done(game)]
    return lines(
        "Press **Write words**, or DM them to me. Don't type them in this channel!",
        clock,
        f"✅ Done: {listed(done)}" if done else None,
    )


def _done(game: Wordspin) -> tuple[int, ...]:
    done = {sheet.player for sheet in game.round.sheets if sheet.done}
    return tuple(person.player for person in game.people if person.player in done)
