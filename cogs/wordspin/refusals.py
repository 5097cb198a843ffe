"""Wordspin's refusals and the daily spin's, in words."""

from bot.catalogue import plural, say, translatable
from bot.games.daily import DailyReason
from bot.games.wordspin.actions import WordspinReason
from cogs.table.categories import titles_in_text
from cogs.table.refusals import Sentences

_ROOM_FOR_TITLES = 1000

REFUSALS: Sentences = {
    WordspinReason.HOST_CHOOSES: translatable(
        "<@{host}> is the Host, and is picking the category. The minute starts next."
    ),
    WordspinReason.NOT_HOST: translatable(
        "It is <@{host}>'s turn to spin. The Host changes every round, so yours is coming."
    ),
    WordspinReason.HOST_BEGINS: translatable(
        "<@{host}> is the first Host, and spins once everyone is in. If they have gone, any "
        "player can spin <t:{at}:R>."
    ),
    WordspinReason.ALREADY_SPUN: translatable(
        "This round has been spun. `/wordspin status` shows what to do now."
    ),
    WordspinReason.SPINNER_NOT_MANUAL: translatable(
        "This game's spinner picks for itself, so use `/wordspin spin` with no options. "
        "To name the spins, start a game with `spinner: manual`."
    ),
    WordspinReason.NAME_THE_LETTERS: translatable(
        "This game's spinner is manual, so name both letters: `/wordspin spin first: B other: N`."
    ),
    WordspinReason.NOT_A_LETTER: translatable(
        "`{option}` must be a single letter from A to Z, such as B."
    ),
    WordspinReason.PICK_A_CATEGORY: lambda facts: say(
        "The letters are spun, and it is Your Choice. Pick one of: {categories}.",
        categories=titles_in_text(facts["choices"], _ROOM_FOR_TITLES, "or"),
    ),
    WordspinReason.NOT_IN_RING: lambda facts: say(
        "That category is not in this game, which has {categories}. "
        "For others, set `categories` when you start a game.",
        categories=titles_in_text(facts["ring"], _ROOM_FOR_TITLES),
    ),
    WordspinReason.NO_OWN_CATEGORIES: translatable(
        "There are no categories of this server's own yet. A manager can add one under **Own "
        "categories** in `/wordspin settings`. A lobby's **Options** has ready-made prompts."
    ),
    WordspinReason.CATEGORIES_WITHOUT_CLASSIC: translatable(
        "Free-for-all has no category. Leave out `categories`, or set `mode: classic`."
    ),
    WordspinReason.EMPTY_RING: translatable(
        "A game needs at least one category. Tick another before you untick the last."
    ),
    WordspinReason.FULL_RING: lambda facts: plural(
        "A game has at most {count} category. Untick one first.",
        "A game has at most {count} categories. Untick one first.",
        facts["most"],
    ),
    WordspinReason.NO_MINUTE: translatable(
        "There is nothing to write yet. Wait for the spin in the channel."
    ),
    WordspinReason.TOO_LATE: translatable(
        "Too late: the minute was over, so that did not count. Your sheet stands as it was."
    ),
    WordspinReason.MINUTE_OVER: translatable(
        "The sheets are in. Press **Ready** under the reveal."
    ),
    WordspinReason.NOTHING_TO_FINISH: translatable(
        "There is nothing to finish yet. Wait for the spin."
    ),
    WordspinReason.NO_REVEAL: translatable(
        "Words can be disputed only just after a reveal. Wait for the next one."
    ),
    WordspinReason.REVIEW_OVER: translatable(
        "The review is over, so no more ballots can be called this round."
    ),
    WordspinReason.SAT_OUT: translatable(
        "You joined after this round's minute. You play, and vote, from the next spin."
    ),
    WordspinReason.NOT_REVEALED: translatable(
        "That word is not in this round's reveal. Pick one from the menu under it. "
        "(Length, letters and reuse are facts, and cannot be appealed.)"
    ),
    WordspinReason.MASKED: translatable(
        "The family filter caught that word, and a ballot cannot overrule it."
    ),
    WordspinReason.NO_CATEGORY: translatable(
        "Free-for-all has no category. Challenge the word itself, or appeal its spelling."
    ),
    WordspinReason.NO_MORE_MOTIONS: lambda facts: plural(
        "You have called {count} ballot this round, the most allowed. Ask a friend.",
        "You have called {count} ballots this round, the most allowed. Ask a friend.",
        facts["most"],
    ),
    WordspinReason.NO_MORE_BALLOTS: lambda facts: plural(
        "This round has had {count} ballot, the most allowed. My other rulings stand.",
        "This round has had {count} ballots, the most allowed. My other rulings stand.",
        facts["most"],
    ),
    WordspinReason.BALLOTS_KEPT: translatable(
        "This round's last ballots are kept for players who have not called one. Ask a friend."
    ),
    WordspinReason.ALREADY_ON_BALLOT: translatable(
        "There is already a ballot on that for {word}. Vote on it with ✅ or ❌."
    ),
    WordspinReason.SETTLED: translatable(
        "A ballot has already settled that for {word}, and the result stands."
    ),
    WordspinReason.SCORES_NOTHING: translatable(
        "{word} already scores 0, so there is nothing to challenge."
    ),
    WordspinReason.ALREADY_OUTSIDE: translatable(
        "{word} is already scored as outside the category. To make it 0, challenge it with "
        "the ground `disqualify`."
    ),
    WordspinReason.ALREADY_INSIDE: translatable(
        "{word} already counts in the category, so there is nothing to appeal."
    ),
    WordspinReason.ALREADY_SPELT: translatable(
        "{word} already counts as spelt right, so there is nothing to appeal."
    ),
    DailyReason.TOO_LATE: translatable(
        "Too late: your daily minute was up, so that did not count."
    ),
    DailyReason.NO_TRY: translatable(
        "That daily spin is no longer kept. `/wordspin daily` starts today's."
    ),
    DailyReason.SPENT: translatable(
        "You have had today's try. The next spin comes <t:{next_spin}:R>."
    ),
    DailyReason.NOT_SCORED: translatable(
        "There is no score to share yet. `/wordspin daily` plays today's spin."
    ),
    DailyReason.ALREADY_SHARED: translatable("You have already shared that score here."),
}
