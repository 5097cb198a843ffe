"""What the command, the form and the buttons do to a sheet, at a table or in the daily spin."""

from dataclasses import replace

import discord
from discord import ButtonStyle

from bot.catalogue import say
from bot.games.wordspin.reading import Reading, read_form
from bot.words.typed import Replace
from cogs.kit.answers import filled_in, tell_in_place
from cogs.kit.content import Content, button
from cogs.wordspin.player_sheet import Feedback, PlayerSheet
from cogs.wordspin.sheet_view import fingerprint, letters_shown_in, sheet_form
from cogs.wordspin.wording import NO_WORDS, write_button


async def write(interaction: discord.Interaction, sheet: PlayerSheet, at: float, text: str) -> None:
    reading = await sheet.read(text)
    feedback = await sheet.take(reading, at)
    if reading.done:
        await sheet.finish(at)
    await sheet.show(interaction, Feedback([say(NO_WORDS)]) if reading == Reading() else feedback)


async def open_form(interaction: discord.Interaction, sheet: PlayerSheet, at: float) -> None:
    if await sheet.open_form(at):
        # A phone keeps a form's boxes by its id, and would fill them in with old words.
        form_id = sheet.control("form", interaction.id)
        await interaction.response.send_modal(sheet_form(sheet.spin, sheet.sheet.entries, form_id))
    else:
        await sheet.show(interaction, Feedback())


async def submit_form(interaction: discord.Interaction, sheet: PlayerSheet, at: float) -> None:
    boxes, referee = filled_in(interaction), await sheet.referee()
    reading = read_form(letters_shown_in(boxes), list(boxes.values()), sheet.spin, referee)
    async with sheet.answering(interaction):
        feedback = await sheet.take(reading, at, by_form=True)
    await sheet.show(interaction, feedback)


async def swap(
    interaction: discord.Interaction, sheet: PlayerSheet, at: float, old: str, new: str
) -> None:
    """`old` is the fingerprint of the word that makes way."""
    boxed = {fingerprint(entry): entry.word for entry in sheet.sheet.entries}
    feedback = await sheet.take(Reading((Replace(boxed.get(old, ""), new),)), at)
    others = [word for word in _spare_words_offered(interaction) if word != new]
    spare = list(dict.fromkeys([*feedback.spare, *others]))
    await sheet.show(interaction, replace(feedback, spare=spare))


async def press_done(
    interaction: discord.Interaction, sheet: PlayerSheet, at: float, *, confirmed: bool
) -> None:
    """Done is next to Write words, so on an empty sheet it may be a slip of the thumb."""
    # While the bot is catching up, a DM may yet fill the sheet.
    is_empty = not (sheet.sheet.entries or sheet.live.away)
    if is_empty and not confirmed and (cost := sheet.cost_if_empty(at)):
        await sheet.take(Reading(), at)  # it shows that they are here, which keeps their seat
        write = write_button(sheet.control("write"))
        anyway = button(
            say("Finish with no words"), sheet.control("done", "sure"), ButtonStyle.danger
        )
        await tell_in_place(interaction, Content(cost, rows=[[write, anyway]]))
    else:
        await finish(interaction, sheet, at)


async def finish(interaction: discord.Interaction, sheet: PlayerSheet, at: float) -> None:
    async with sheet.answering(interaction):
        await sheet.finish(at)
    if not interaction.response.is_done():
        await sheet.show(interaction, Feedback())


def _spare_words_offered(interaction: discord.Interaction) -> list[str]:
    rows = interaction.message.components if interaction.message else []
    ids = [each.custom_id or "" for row in rows for each in getattr(row, "children", ())]
    return [custom_id.rpartition(":")[2] for custom_id in ids if "swap:" in custom_id]
