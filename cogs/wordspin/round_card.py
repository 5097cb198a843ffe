"""The round's message: the spin, what scores, and the countdown."""

from functools import partial

import discord

from bot.art import SpinnerScene
from bot.art.scenes import TitledCategory
from bot.catalogue import listed, number, plural, say
from bot.games.wordspin.judging import spaces_at_stake
from bot.games.wordspin.sheets import BOXES
from bot.games.wordspin.spinner import has_your_choice
from bot.games.wordspin.state import SPACES_BACK, WARNING_SECONDS, Phase, Spinner, Wordspin
from bot.words import LANGUAGES, RefereedCategory
from bot.words.own import AnyCategory
from cogs.delivery.cards import Card, Moment, Version
from cogs.kit.content import GREY, RED, YELLOW, Content, Row
from cogs.kit.text import lines, paragraphs
from cogs.table.categories import title_of
from cogs.table.names import name_of
from cogs.wordspin.wording import (
    computers_sit_out,
    dm_link,
    done_button,
    original_bonus,
    round_control,
    seconds_left,
    spin_title,
    time_runs_out,
    what_it_holds,
    what_scores,
    word_rules,
    write_button,
)

_MOST_NAMED = 8


def round_card(game: Wordspin) -> Card:
    live = game.phase is Phase.WRITING and not game.ending
    news = (game.clock.warned, _done(game)) if live else None
    # To stay within Discord's rate limits, the minute gets one edit of its own: at the first Done
    # or the last-seconds warning. If nobody pressed Spin, removing that button has used it up.
    unpressed = game.round.number > 1 and (game.round.spun_by_command or game.round.spun_for_host)
    spends_edit = news is not None and any(news) and not unpressed
    return Card(
        f"round:{game.round.number}",
        partial(_content, game, live),
        Version(helpful=(live, spends_edit), cosmetic=news),
        live=live,
        step=game.clock.step if live else None,
        scene=_scene(game),
    )


def _scene(game: Wordspin) -> SpinnerScene:
    spin = game.round.spin
    was_spun = not game.round.choices and game.options.spinner is not Spinner.MANUAL
    alphabet = LANGUAGES[game.language].alphabet
    if spin.category is None:
        return SpinnerScene(spin.first, spin.other, None, animated=was_spun, alphabet=alphabet)
    ring = (*map(_wedge, game.ring), *(["choice"] if has_your_choice(game.ring) else []))
    return SpinnerScene(
        spin.first,
        spin.other,
        _wedge(spin.category),
        animated=was_spun,
        ring=ring,
        alphabet=alphabet,
    )


def _wedge(category: AnyCategory) -> str | TitledCategory:
    if isinstance(category, RefereedCategory):
        return category.value
    return TitledCategory(title_of(category))


def _content(game: Wordspin, live: bool, moment: Moment) -> Content:
    spin = game.round.spin
    task = plural(
        "Write up to **{most} words** in {count} second.",
        "Write up to **{most} words** in {count} seconds.",
        game.options.seconds,
        most=BOXES,
    )
    at_stake = live and any(spaces_at_stake(game, sheet) for sheet in game.round.sheets)
    penalty = say("Nothing spelt right? You can lose up to {most} spaces.", most=SPACES_BACK)
    if spin.table_judges:
        penalty = say("No answer at all? You can lose up to {most} spaces.", most=SPACES_BACK)
    if game.teams:
        penalty = say(
            "A team moves by its members' average. If none of them spells a word right, it can "
            "lose up to {most} spaces.",
            most=SPACES_BACK,
        )
    scoring = lines(
        what_scores(spin),
        original_bonus(game),
        penalty if at_stake or game.teams else None,
        computers_sit_out(game),
    )
    rows: list[Row] = []
    if live:
        call = _call(game, moment)
        write, done = round_control(game, "write"), round_control(game, "done")
        by_dm = [] if moment.busy or game.needs_buttons else [dm_link(moment.bot_id)]
        rows = [[write_button(write), *by_dm, done_button(done)]]
    elif game.round.closed_at:
        all_done = all(sheet.done for sheet in game.round.sheets)
        call = say("✅ **Everyone is done.**") if all_done else say("⌛ **Time is up.**")
    else:
        call = say("The game ended during this round.")
    embed = discord.Embed(
        title=say("🎡 Round {round}: {spin}", round=game.round.number, spin=spin_title(spin)),
        description=paragraphs(f"{task} {word_rules(spin)}", scoring, call),
        colour=(RED if game.clock.warned else YELLOW) if live else GREY,
    )
    if spin.category:
        embed.set_footer(text=what_it_holds(spin))
    return Content(embeds=[embed], rows=rows)


def _call(game: Wordspin, moment: Moment) -> str:
    mark = seconds_left(WARNING_SECONDS) if game.clock.warned else "⏳"
    how = say("Press **Write words**, or DM them to me. Don't type them in this channel!")
    if game.by_token:
        how = say("Press **Write words**. Don't type them in this chat!")
    elif game.in_chat:
        how = say("Type them here, or press **Write words**.")
    elif moment.busy:
        how = say("Press **Write words**. I am busy, so a DM counts, but my reply may be slow.")
    return lines(
        how,
        f"{mark} {time_runs_out(game.clock.ends(moment.now))}",
        _done_line(game),
    )


def _done_line(game: Wordspin) -> str | None:
    done = _done(game)
    if len(done) > _MOST_NAMED:
        return say("✅ Done: {done} of {all}", done=number(len(done)), all=number(len(game.people)))
    names = [name_of(game.last_seat_of(player)) for player in done]
    return say("✅ Done: {names}", names=listed(names)) if names else None


def _done(game: Wordspin) -> tuple[int, ...]:
    done = {sheet.player for sheet in game.round.sheets if sheet.done}
    return tuple(person.player for person in game.people if person.player in done)
