"""Notes what every message and every edit could give away, for the checks to judge afterwards."""

import json
import re
import time
from dataclasses import dataclass

from bot.chat.send.faces import NAMES
from bot.playground.discord.messages import is_private
from bot.screens.cards import card_name, symbol
from bot.texts import Texts
from tests.faults.offers import offers

SECRET_DIGITS = 32  # half of a secret is too much
HEXADECIMAL = re.compile(f"[0-9a-f]{{{SECRET_DIGITS}}}")
# A card is drawn as a symbol, as an emoji, or in words.
CARD_BY_SPELLING = {
    spelling: card
    for card in range(1, 53)
    for spelling in (symbol(card), NAMES[card], card_name(card, Texts("en-US")))
}
CARD = re.compile(r"(?:10|[2-9AJQK])[♣♦♥♠]|[a-z]+_of_[a-z]+|\w+ of [A-Z][a-z]+")
PAST_HAND = re.compile(r"📜.*?(?:#(\d+))?$")
DIE = r"(?:`[1-6]`|<:generala_die_[1-6]:\d+>)"
ROLL = re.compile(f"{DIE}(?: {DIE}){{4}}")
NAME = re.compile(r"\*\*(player [A-Z]|ana|ben|Computer \d+)\*\*")
# Each way in which Werewolf says that some people, or else the reader, have a role.
OWN_ROLE = re.compile(r"\*\*You are (?:an? |the only |the )(wolf|seer|doctor|villager)")
ROLE_BESIDE_A_NAME = re.compile(rf"{NAME.pattern} (?:\(|is a )(wolf|seer|doctor|villager)")
LISTS_OF_A_ROLE = {
    "wolf": re.compile(r"(?:wolf\*\*, with|(?:[Ww]olf|[Ww]olves):|^🐺 .* ←)(.*)", re.MULTILINE),
    "seer": re.compile(r"[Ss]eer:(.*)"),
    "doctor": re.compile(r"[Dd]octor:(.*)"),
    "villager": re.compile(r"[Vv]illagers?:(.*)"),
}
READER = "the reader"


def rolls_in(text):
    """Each as its five dice, from the lowest."""
    faces = (re.findall(r"[`_]([1-6])[`:]", roll) for roll in ROLL.findall(text))
    return frozenset(tuple(sorted(map(int, each))) for each in faces)


def roles_in(text):
    """Each as a name and a role. The seer's list of those who are no wolves gives nobody one."""
    text = re.sub(r"(?m)^(Not (a wolf|wolves)|\d+ alive.*):.*", "", text)
    listed = [
        (name, role)
        for role, pattern in LISTS_OF_A_ROLE.items()
        for names in pattern.findall(text)
        for name in NAME.findall(names)
    ]
    own = [(READER, role) for role in OWN_ROLE.findall(text)]
    return frozenset([*own, *ROLE_BESIDE_A_NAME.findall(text), *listed])


def cards_in(text):
    return frozenset(CARD_BY_SPELLING[each] for each in CARD.findall(text) if each in CARD_BY_SPELLING)


def possible_secrets_in(text):
    return frozenset(HEXADECIMAL.findall(text))


def words_of(data):
    """Every string in some JSON."""
    if isinstance(data, dict):
        return words_of(list(data.values()))
    if isinstance(data, list):
        return "\n".join(map(words_of, data))
    return data if isinstance(data, str) else ""


@dataclass(frozen=True, slots=True)
class Sighting:
    at: float
    next_id: int
    """Every interaction that had been sent by then has a lower id, and every later one a higher."""
    channel: int
    reader: int | None
    """The Discord id of the one person who sees it. None if everybody does."""
    interaction: int
    """Whose answer it is. 0 for a post."""
    table: int
    stage: int
    """These two are what its buttons say, and 0 if they do not."""
    past_hand: int | None
    """The number of the hand that it tells, if it is a page of History."""
    cards: frozenset[int]
    rolls: frozenset[tuple[int, ...]]
    roles: frozenset[tuple[str, str]]
    possible_secrets: frozenset[str]


class Witness:
    def __init__(self, messages):
        self.sightings = []
        self.tables = {}
        """By message, the table that its buttons last named."""
        self._ids = messages.ids
        messages.watchers.append(self._note_message)

    def note_suggestions(self, exchange, suggestions):
        self._note(exchange.channel, words_of(suggestions), exchange.origin, private=True, buttons=[])

    def _note_message(self, channel, message):
        text = words_of([message[part] for part in ("content", "embeds", "components", "attachments")])
        buttons = offers(message)
        past = PAST_HAND.match("".join(embed["title"] for embed in message["embeds"]))
        past_hand = int(past[1] or 1) if past else None
        self._note(
            channel, text, message.get("interaction_metadata"), is_private(message), buttons, past_hand
        )
        if not past and (table := max((each.table for each in buttons), default=0)):
            self.tables[message["id"]] = table

    def _note(self, channel, text, origin, private, buttons, past_hand=None):
        sighting = Sighting(
            at=time.time(),
            next_id=next(self._ids),
            channel=channel.id,
            reader=int(origin["user"]["id"]) if private else None,
            interaction=int(origin["id"]) if origin else 0,
            table=max((each.table for each in buttons), default=0),
            stage=max((each.stage for each in buttons), default=0),
            past_hand=past_hand,
            cards=cards_in(text),
            rolls=rolls_in(text),
            roles=roles_in(text),
            possible_secrets=possible_secrets_in(text),
        )
        if sighting.cards or sighting.rolls or sighting.roles or sighting.possible_secrets:
            self.sightings.append(sighting)


def cards_typed(exchange):
    return cards_in(words_of(json.loads(exchange.event)["data"]))
