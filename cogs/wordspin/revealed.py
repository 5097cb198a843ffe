"""Revealed sheets as text, from a line for each word to a line for each player."""

from collections.abc import Sequence
from enum import Enum, auto

import discord

from bot.catalogue import say
from bot.games.wordspin import judging, moving
from bot.games.wordspin.judging import MarkedWord
from bot.games.wordspin.sheets import Sheet
from bot.games.wordspin.state import Wordspin
from cogs.kit.text import fitted, lines, masked, size
from cogs.table.names import name_of, team_name
from cogs.wordspin.category_phrases import phrases_of
from cogs.wordspin.reasons import is_plain, reason_in

ORIGINAL = "✨"
_NO_BREAK = "\u00a0"  # so that a phone never parts a word from its points
_MOST_IN_FULL = 4
_MOST_IN_ONE_EMBED = 4000
_MOST_FOR_SHEETS = 4700  # of the 6,000 characters that a message's embeds share


class Detail(Enum):
    FULL = auto()  # a line for each word, with its reason
    BRIEF = auto()  # a line for each sheet, with only the reasons that the points do not tell
    BARE = auto()  # the same, with none


class Revealed:
    """A round's sheets, marked once for all that is said of them."""

    def __init__(self, game: Wordspin) -> None:
        self.game = game
        self.marks = judging.marked_sheets(game)
        self._seats = {seat.player: seat for seat in (*game.seats, *game.departed)}

    def points(self, sheet: Sheet) -> int:
        return sum(word.points for word in self.marks[sheet.player])

    def ranked(self) -> list[Sheet]:
        """The round's best first."""
        return sorted(self.game.round.sheets, key=lambda s: (-self.points(s), not s.entries))

    def blocks(self, sheets: Sequence[Sheet], *, by_team: bool = False) -> list[str]:
        """In as much detail as a phone and a message have room for."""
        details = list(Detail)[len(sheets) > _MOST_IN_FULL :]
        for detail in details:
            rows = self._by_team(sheets, detail) if by_team else self._rows(sheets, detail)
            if sum(size(row) + 2 for row in rows) <= _MOST_FOR_SHEETS:
                break
        if detail is Detail.FULL:
            return [*rows, self._key_to_originals()]
        return [*_packed(rows, "\n"), self.key()]

    def sheet(self, sheet: Sheet, detail: Detail) -> str:
        name, outcome = name_of(self._seats[sheet.player]), self._outcome(sheet)
        words = [self.word(word, detail) for word in self.marks[sheet.player]]
        if detail is Detail.FULL:
            return lines(f"**{name}** · {outcome}", *words)
        return f"**{name}** {outcome} · {' '.join(words)}" if words else f"**{name}** · {outcome}"

    def word(self, word: MarkedWord, detail: Detail) -> str:
        shown = masked(word.letters) if word.judgement.masked else fitted(word.word)
        shown += ORIGINAL if word.original and self.game.rewards_originals else ""
        if detail is Detail.FULL:
            return f"`{word.points}` {shown} · *{reason_in(self.game, word)}*"
        shown = f"`{word.points}`{_NO_BREAK}{shown}"
        if detail is Detail.BARE or is_plain(self.game, word):
            return shown
        return f"{shown} *({reason_in(self.game, word)})*"

    def team_moves(self) -> dict[int, str]:
        """A line for each team that has a piece."""
        game, moves = self.game, moving.moves(self.game, self.marks)
        told = {}
        for team in game.teams:
            if seat := next(iter(game.members_of(team)), None):
                move, name = moves.get(seat.side, 0), team_name(team)
                back = judging.spaces_to_lose(game, seat) if move < 0 else 0
                told[team] = (
                    say("👥 **{team}** moves back {spaces}", team=name, spaces=back)
                    if back
                    else say("👥 **{team}** moves +{gain}", team=name, gain=max(move, 0))
                )
        return told

    def key(self) -> str:
        """What the points of a word with no reason beside it stand for."""
        spin = self.game.round.spin
        if spin.category:
            phrases = phrases_of(spin)
            meanings = (phrases.three_points, phrases.two_points, phrases.one_point)
            said = [say(each, other=spin.other) for each in meanings]
        else:
            said = [say("ends in {other}", other=spin.other)]
            said.append(say("{other} inside", other=spin.other))
        parts = [f"{len(said) - place}:{_NO_BREAK}{each}" for place, each in enumerate(said)]
        return lines(f"-# {' · '.join(parts)}", self._key_to_originals())

    def _key_to_originals(self) -> str:
        has_any = any(word.original for words in self.marks.values() for word in words)
        if not (has_any and self.game.rewards_originals):
            return ""
        if self.game.teams:
            return say("-# {mark} No other team had it, so it scores 1 more.", mark=ORIGINAL)
        return say("-# {mark} Nobody else had it, so it scores 1 more.", mark=ORIGINAL)

    def _rows(self, sheets: Sequence[Sheet], detail: Detail) -> list[str]:
        return [self.sheet(sheet, detail) for sheet in sheets]

    def _by_team(self, sheets: Sequence[Sheet], detail: Detail) -> list[str]:
        headings = self.team_moves()
        rows: list[str] = []
        for team in dict.fromkeys(self._seats[sheet.player].team or 0 for sheet in sheets):
            members = [sheet for sheet in sheets if self._seats[sheet.player].team == team]
            first, *others = self._rows(members, detail)
            gap = "\n" if rows and detail is not Detail.FULL else ""
            heading = headings.get(team, f"👥 **{team_name(team)}**")
            rows += [lines(gap + heading, first), *others]
        return rows

    def _outcome(self, sheet: Sheet) -> str:
        game = self.game
        if not game.seat_of(sheet.player):
            return say("left the game")
        moves_back = judging.moves_back(game, sheet)
        spaces = judging.spaces_at_stake(game, sheet) if moves_back and not game.teams else 0
        if sheet.entries and not moves_back:
            return f"+{self.points(sheet)}"
        if sheet.entries:
            # Translators: {spaces} is how far the player's piece moves back.
            return (
                say("nothing spelt right, back {spaces}", spaces=spaces)
                if spaces
                else say("nothing spelt right")
            )
        if sheet.joined_late:
            return say("just joined")
        return say("no word, back {spaces}", spaces=spaces) if spaces else say("no word")


def embeds_of(title: str, blocks: Sequence[str], colour: int) -> list[discord.Embed]:
    pages = _packed([block for block in blocks if block], "\n\n")
    embeds = [discord.Embed(description=page, colour=colour) for page in pages]
    embeds[0].title = title
    return embeds


def _packed(parts: Sequence[str], between: str) -> list[str]:
    """Joined into as few texts as will each fit in an embed."""
    pages = [""]
    for part in parts:
        if size(pages[-1] + part) > _MOST_IN_ONE_EMBED:
            pages.append("")
        pages[-1] += between + part if pages[-1] else part
    return pages
