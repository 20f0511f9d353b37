"""No secret, hidden card, role or future roll is in a message or in the log before its time."""

import re
from collections import defaultdict

from discord.utils import snowflake_time

from bot.limits import DAY
from bot.match.context import EVERYONE
from bot.screens.cards import symbols
from tests.faults.history import games, owners
from tests.faults.witness import READER, SECRET_DIGITS, cards_in, cards_typed, possible_secrets_in, words_of

# A move bears the time at which it was begun, and the table stays as it was until the move commits.
LONGEST_COMMIT_SECONDS = 10
PILE = re.compile(r"\b(?:items|drawn|cards)\W{1,5}\d")  # as CLIPS, Python or JSON would write one


async def the_log_has_no_secret(rig):
    log = words_of(rig.log())
    assert not possible_secrets_in(log) & await _secrets(rig), "a secret is in the log"
    assert not cards_in(log), "a card is in the log"
    assert not PILE.search(log), "a pile of cards is in the log"


async def no_secret_is_shown_early(rig):
    secrets, reveal_times = await _secrets(rig), await _reveal_times(rig)
    for sighting in rig.witness.sightings:
        for secret in sighting.possible_secrets & secrets:
            is_due = secret in reveal_times and reveal_times[secret] <= sighting.at
            assert is_due, f"a secret was shown before its time: {sighting}"


async def no_hidden_card_is_shown(rig, moments):
    """Each message's cards must be visible to its reader, all together, at one moment that it could show."""
    by_table, by_channel = _grouped(moments)
    revealed, owner_of = await _reveal_times(rig), await owners(rig)
    sent = {each.id: each for each in rig.sent}
    for sighting in rig.witness.sightings:
        cards = sighting.cards
        if not cards or sighting.possible_secrets & revealed.keys():  # a revealed deck comes with its secret
            continue
        if not sighting.table and sighting.interaction in sent:  # a refusal may repeat what was typed
            cards -= cards_typed(sent[sighting.interaction])
        candidates = by_table[sighting.table] if sighting.table else _since_asked(sighting, by_channel)
        if sighting.past_hand:  # which may tell all that its reader saw in that hand
            candidates = [each for each in candidates if each.source == sighting.past_hand]
        views = [
            visible
            for moment in candidates
            if _could_show(sighting, moment)
            for viewer, visible in moment.visible.items()
            if viewer == EVERYONE or owner_of[viewer] == sighting.reader
        ]
        if sighting.past_hand:
            views = [frozenset().union(*views)]
        is_allowed = not cards or any(cards <= visible for visible in views)
        assert is_allowed, f"a hidden card was shown, among {symbols(sorted(cards))}: {sighting}"


async def no_role_or_roll_is_shown_early(rig, moments):
    by_table, by_channel = _grouped(moments)
    owner_of, people = await owners(rig), rig.stand_in.people

    def names(player, sighting):
        if isinstance(player, str):
            return [player.replace("computer-", "Computer ")]
        return [people[owner_of[player]].name, *([READER] if owner_of[player] == sighting.reader else [])]

    for sighting in (each for each in rig.witness.sightings if each.rolls or each.roles):
        candidates = by_table[sighting.table] if sighting.table else _since_asked(sighting, by_channel)
        begun = [each for each in candidates if _could_show(sighting, each)]
        assert sighting.rolls <= frozenset().union(*(each.rolls for each in begun)), (
            f"dice were shown that had not been rolled: {sighting}"
        )
        known = {
            (name, role)
            for moment in begun
            for viewer, roles in moment.roles.items()
            if viewer == EVERYONE or owner_of[viewer] == sighting.reader
            for player, role in roles
            for name in names(player, sighting)
        }
        assert sighting.roles <= known, f"a hidden role was shown, among {sighting.roles - known}: {sighting}"


def _grouped(moments):
    by_table, by_channel = defaultdict(list), defaultdict(list)
    for moment in moments:
        by_table[moment.table].append(moment)
        by_channel[moment.channel].append(moment)
    return by_table, by_channel


def _since_asked(sighting, by_channel):
    asked_at = snowflake_time(sighting.interaction).timestamp()
    return (
        each for each in by_channel[sighting.channel] if each.ended_at + LONGEST_COMMIT_SECONDS >= asked_at
    )


def _could_show(sighting, moment):
    has_begun = moment.began_at <= sighting.at and moment.move_id < sighting.next_id
    return has_begun and sighting.stage in (0, moment.stage)


async def _secrets(rig):
    """The stand-in's interaction tokens contain the bot's, so one search finds both."""
    stored = await rig.column(
        """SELECT secret FROM moves UNION SELECT random_secret FROM moves
        UNION SELECT next_secret FROM tables UNION SELECT secret FROM decks"""
    )
    return {secret[:SECRET_DIGITS] for secret in (rig.stand_in.token, *stored)}


async def _reveal_times(rig):
    times = {}
    for secret, game, spent_at, reveal_at in await rig.sql("SELECT secret, game, at, reveal_at FROM decks"):
        soonest = spent_at + DAY if games()[game].hidden_hands else spent_at
        assert reveal_at >= soonest, f"a deck of {game} is to be revealed too soon"
        times[secret[:SECRET_DIGITS]] = reveal_at
    return times
