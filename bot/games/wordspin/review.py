"""After the reveal: challenges, appeals and Ready."""

from dataclasses import replace

from bot.games import voting
from bot.games.ballots import Ballot, Grounds, Motion, Outcome
from bot.games.refusals import Refusal, TableReason
from bot.games.wordspin.actions import BeginDispute, Dispute, Ready, WordspinReason
from bot.games.wordspin.judging import awaits_backing, best_mark, judgement_of
from bot.games.wordspin.sheets import Sheet
from bot.games.wordspin.state import Phase, Wordspin
from bot.words import HouseRuling, Referee, RefereedCategory

MOST_MOTIONS = 3
MOST_BALLOTS = 12
BALLOTS_KEPT = 6  # for those who have called none, so that a few players cannot use them all up
HURRIED_SECONDS = 10
DISPUTING_SECONDS = 20
MOTIONS = (Motion.IN_CATEGORY, Motion.SPELT_RIGHT, Motion.NOT_IN_CATEGORY, Motion.DISQUALIFY)
_ABOUT_CATEGORY = {Motion.IN_CATEGORY, Motion.NOT_IN_CATEGORY}


def review_seconds(people: int) -> int:
    return min(20 + 5 * people, 60)


def mark_ready(game: Wordspin, action: Ready) -> Wordspin:
    if game.phase is not Phase.REVIEW:
        raise Refusal(WordspinReason.NOTHING_TO_FINISH)
    sheet = _reviewers_sheet(game, action.player)
    if sheet.ready:
        return game
    if action.round is None and game.round.hurried_to is None:
        game = game.with_round(ready_by_command=True)
    return game.with_sheet(replace(sheet, ready=True, disputing_until=0))


def awaited(game: Wordspin) -> list[int]:
    """The people whose Ready the review is waiting for."""
    people = {person.player for person in game.people}
    sheets = [sheet for sheet in game.round.sheets if sheet.player in people]
    if not any(sheet.entries or sheet.ready for sheet in sheets):
        return [sheet.player for sheet in sheets]
    return [sheet.player for sheet in sheets if sheet.entries and not sheet.ready]


def hurry(game: Wordspin, now: float) -> Wordspin:
    """Once two thirds are ready, little time is left, unless someone has begun on a dispute."""
    deadline, limit = game.clock.ends(now), game.round.hurry_limit
    people = {person.player for person in game.people}
    sheets = [sheet for sheet in game.round.sheets if sheet.player in people]
    if limit is None and sum(sheet.ready for sheet in sheets) < 2 * len(awaited(game)):
        return game
    if limit is None or deadline > limit:  # a pause or an outage has started the clock again
        limit = min(deadline, now + HURRIED_SECONDS + DISPUTING_SECONDS)
        game = game.with_round(hurry_limit=limit)
    hurried = min(deadline, now + HURRIED_SECONDS)
    ends = min(limit, max([hurried, *(sheet.disputing_until for sheet in sheets)]))
    if ends == deadline:
        return game
    clock = replace(game.clock, deadline=ends, warned=False)
    return replace(game.with_round(hurried_to=ends), clock=clock)


def revealed_words(game: Wordspin) -> dict[str, str]:
    """Each word by its letters, in the order revealed."""
    words: dict[str, str] = {}
    for entry in (entry for sheet in game.round.sheets for entry in sheet.entries):
        words.setdefault(entry.letters, entry.word)
    return words


def check_may_dispute(game: Wordspin, player: int) -> Sheet:
    if game.phase is not Phase.REVIEW:
        raise Refusal(WordspinReason.NO_REVEAL)
    sheet = _reviewers_sheet(game, player)
    if game.paused:
        raise Refusal(TableReason.PAUSED)
    if game.round.review_over:
        raise Refusal(WordspinReason.REVIEW_OVER)
    if sheet.motions >= MOST_MOTIONS:
        raise Refusal(WordspinReason.NO_MORE_MOTIONS, most=MOST_MOTIONS)
    left = MOST_BALLOTS - sum(each.motions for each in game.round.sheets)
    if left <= 0:
        raise Refusal(WordspinReason.NO_MORE_BALLOTS, most=MOST_BALLOTS)
    people = {person.player for person in game.people}
    yet_to_call = sum(each.player in people and not each.motions for each in game.round.sheets)
    if sheet.motions and left <= min(yet_to_call, BALLOTS_KEPT):
        raise Refusal(WordspinReason.BALLOTS_KEPT)
    return sheet


def begin_dispute(game: Wordspin, action: BeginDispute) -> Wordspin:
    """Each letter that is typed into `challenge` comes here, so most must cost no save."""
    sheet = check_may_dispute(game, action.player)
    if sheet.disputing_until > action.at + HURRIED_SECONDS:
        return game
    return game.with_sheet(replace(sheet, disputing_until=action.at + DISPUTING_SECONDS))


def dispute(game: Wordspin, action: Dispute, referee: Referee) -> Wordspin:
    sheet = check_may_dispute(game, action.player)
    letters = game.letters_of(action.word)
    if not (word := revealed_words(game).get(letters)):
        raise Refusal(WordspinReason.NOT_REVEALED)
    if reason := objection(game, letters, action.motion):
        raise Refusal(reason, word=word)
    voters = frozenset(seat.player for seat in game.people if game.round.sheet_of(seat.player))
    game = game.with_sheet(replace(sheet, motions=sheet.motions + 1, disputing_until=0))
    grounds = Grounds(referee.house_rulings_on(word))
    return voting.call_ballot(game, word, action.motion, action.player, voters, grounds)


def objection(game: Wordspin, letters: str, motion: Motion) -> WordspinReason | None:
    """Why this motion cannot be put, if it cannot."""
    judgement = judgement_of(game, letters)
    ballots = [ballot for ballot in game.ballots if ballot.letters == letters]
    if judgement.masked:
        return WordspinReason.MASKED
    if motion in _ABOUT_CATEGORY and game.round.spin.category is None:
        return WordspinReason.NO_CATEGORY
    if any(ballot.motion is motion and not ballot.is_settled for ballot in ballots):
        return WordspinReason.ALREADY_ON_BALLOT
    if any(_settles(ballot, motion) for ballot in ballots):
        return WordspinReason.SETTLED
    if not motion.backs_word and not _may_score(game, letters):
        return WordspinReason.SCORES_NOTHING
    if motion is Motion.NOT_IN_CATEGORY and not judgement.in_category:
        return WordspinReason.ALREADY_OUTSIDE
    if motion is Motion.IN_CATEGORY and judgement.in_category:
        return WordspinReason.ALREADY_INSIDE
    in_doubt = not judgement.spelt or awaits_backing(game, letters, judgement)
    if motion is Motion.SPELT_RIGHT and not in_doubt:
        return WordspinReason.ALREADY_SPELT
    return None


def count_ballots(game: Wordspin, now: float | None) -> Wordspin:
    game, closed = voting.count_ballots(game, now)
    spin = game.round.spin
    for ballot in () if spin.table_judges else closed:
        category = spin.category if ballot.motion in _ABOUT_CATEGORY else None
        # A server's own list is its manager's to change.
        if ballot.motion is not Motion.DISQUALIFY and isinstance(category, RefereedCategory | None):
            verdict = HouseRuling(ballot.letters, category, ballot.motion.backs_word)
            game = voting.teach(game, ballot, verdict)
    return game if game.paused else _open_waiting_ballots(game)


def _open_waiting_ballots(game: Wordspin) -> Wordspin:
    for ballot in [each for each in game.ballots if each.outcome is Outcome.WAITING]:
        if any(each.is_open and each.letters == ballot.letters for each in game.ballots):
            continue
        without = replace(game, ballots=tuple(each for each in game.ballots if each != ballot))
        if not ballot.voters or objection(without, ballot.letters, ballot.motion):
            game = without
        else:
            game = voting.with_ballot(game, replace(ballot, outcome=Outcome.OPEN))
    return game


def _may_score(game: Wordspin, letters: str) -> bool:
    """A second form of an answer scores if the better one is voted out, as it may be yet."""
    marked = best_mark(game, letters)
    in_doubt = [judgement_of(game, each.letters) for each in game.ballots if not each.is_settled]
    may_step_up = marked.repeats and any(j.answer == marked.judgement.answer for j in in_doubt)
    return marked.points > 0 or may_step_up


def _settles(ballot: Ballot, motion: Motion) -> bool:
    if not ballot.is_settled:
        return False
    if ballot.motion is motion or {ballot.motion, motion} == _ABOUT_CATEGORY:
        return True
    if ballot.carried:
        return ballot.motion is Motion.DISQUALIFY
    # An appeal on the category would also make the word spelt right.
    return ballot.motion is Motion.SPELT_RIGHT and motion is Motion.IN_CATEGORY


def _reviewers_sheet(game: Wordspin, player: int) -> Sheet:
    game.require_seat(player)
    if sheet := game.round.sheet_of(player):
        return sheet
    raise Refusal(WordspinReason.SAT_OUT)
