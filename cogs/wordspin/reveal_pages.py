"""What a crowd's reveal leaves out, in private: one's own result, every sheet, and every word."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

import discord

from bot.catalogue import number, say
from bot.games.refusals import Refusal, TableReason
from bot.games.wordspin import moving
from bot.games.wordspin.actions import WordspinReason
from bot.games.wordspin.state import Phase, Wordspin
from bot.store import Store
from cogs.kit.answers import picked, tell_in_place
from cogs.kit.cog import control
from cogs.kit.content import BLUE, Content, Row
from cogs.kit.paging import page_buttons, page_footnote, page_of
from cogs.kit.text import lines
from cogs.table.game_cog import GameCog
from cogs.wordspin.disputes import hold_review
from cogs.wordspin.revealed import Detail, Revealed, embeds_of
from cogs.wordspin.word_menus import index_menu, index_of, reveal_control, word_menus
from cogs.wordspin.wording import spin_title

_SHEETS_ON_A_PAGE = 8  # so that their words fit in one menu


@dataclass(eq=False)
class RevealPages(GameCog[Wordspin]):
    store: Store

    @control("result")
    async def result_pressed(
        self, interaction: discord.Interaction, game_id: str, round_number: str
    ) -> None:
        game = await self._game(interaction, game_id, round_number)
        await tell_in_place(interaction, own_result(game, interaction.user.id))

    @control("sheets")
    async def sheets_pressed(
        self, interaction: discord.Interaction, game_id: str, round_number: str, page: str
    ) -> None:
        game = await self._game(interaction, game_id, round_number)
        await tell_in_place(interaction, sheets_page(game, int(page)))

    @control("find")
    async def words_picked(
        self, interaction: discord.Interaction, game_id: str, round_number: str
    ) -> None:
        game = await self._game(interaction, game_id, round_number)
        await hold_review(self.tables.of_game(game.id), *self.who_and_when(interaction))
        await tell_in_place(interaction, words_page(game, picked(interaction)[0]))

    async def _game(
        self, interaction: discord.Interaction, game_id: str, round_number: str
    ) -> Wordspin:
        """The last round can still be read once the game is over."""
        table = self.tables.of_game(int(game_id))
        channel = interaction.channel_id or 0
        game = table.game if table else await self.store.games.latest_in(channel)
        if not isinstance(game, Wordspin) or game.id != int(game_id) or game.faulted:
            raise Refusal(TableReason.GAME_OVER)
        if game.round.number != int(round_number):
            raise Refusal(TableReason.STALE)
        return game


def own_result(game: Wordspin, player: int) -> Content:
    if (sheet := game.round.sheet_of(player)) is None:
        game.require_seat(player)
        raise Refusal(WordspinReason.SAT_OUT)
    revealed = Revealed(game)
    ahead = sum(revealed.points(each) > revealed.points(sheet) for each in game.round.sheets)
    rank = say(
        "Rank {rank} of {sheets} this round.",
        rank=number(ahead + 1),
        sheets=number(len(game.round.sheets)),
    )
    seat = moving.forecast(game).seat_of(player)
    lands = say("That leaves your piece on space {space}.", space=seat.position) if seat else None
    team = revealed.team_moves().get(game.last_seat_of(player).team or 0)
    blocks = [*revealed.blocks([sheet]), lines(rank, team, lands)]
    return _page(game, blocks, _menus(game, (entry.letters for entry in sheet.entries)))


def sheets_page(game: Wordspin, page: int) -> Content:
    revealed = Revealed(game)
    sheets, page, last = page_of(revealed.ranked(), page, _SHEETS_ON_A_PAGE)
    footnote = page_footnote(page, last, say("The best sheets come first."))
    rows = [
        *_menus(game, (entry.letters for sheet in sheets for entry in sheet.entries)),
        page_buttons(page, last, partial(reveal_control, game, "sheets")),
    ]
    return _page(game, [*revealed.blocks(sheets), f"-# {footnote}"], rows)


def words_page(game: Wordspin, first: str) -> Content:
    """The page of the index that has the word with these letters."""
    letters = next((page for page in index_of(game) if first <= page[-1]), ())
    revealed = Revealed(game)
    written = (word for words in revealed.marks.values() for word in words)
    best = {word.letters: word for word in sorted(written, key=lambda word: word.points)}
    listing = " ".join(revealed.word(best[each], Detail.BARE) for each in letters)
    return _page(game, [listing, revealed.key()], [*_menus(game, letters), index_menu(game)])


def _menus(game: Wordspin, letters: Iterable[str]) -> list[Row]:
    is_open = game.phase is Phase.REVIEW and not (game.ending or game.round.review_over)
    return word_menus(game, letters) if is_open else []


def _page(game: Wordspin, blocks: list[str], rows: list[Row]) -> Content:
    spin = spin_title(game.round.spin)
    title = say("Round {round}: {spin}", round=game.round.number, spin=spin)
    return Content(embeds=embeds_of(title, blocks, BLUE), rows=rows)
