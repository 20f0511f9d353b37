"""Secrecy as non-interference: what a viewer is told must not change when what they cannot see does.

An action is taken twice, the second time with the secrets that are hidden from the viewer dealt again. If the
rules reveal the same things to the viewer in both runs, then all else that the viewer sees must be the same.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable
from dataclasses import replace
from functools import partial
from random import Random

from bot.check.blame import Clue, Finding, Leak, advice, like
from bot.check.runner import Runner
from bot.check.screens import screen_for
from bot.engine import RuleError
from bot.facts import Fact, Facts, Value
from bot.match.context import EVERYONE, NOBODY, NOTE, REVEALED, TEAM, Player, Stack, is_computer
from bot.match.game import Game
from bot.match.state import Outcome, Refusal, State
from bot.match.step import choose, computer_to_move, look
from bot.match.view import view
from bot.texts import ENGLISH
from bot.workshop.bench import Attempt

NO_SECRET = ("is", "player", "seen-by")
"""The slots that say whose a secret is."""
TRIES = 3
OTHER_VIEWERS = 3
REMEMBERED = 50


class Secrecy:
    def __init__(self, runner: Runner, chance: Random) -> None:
        self._runner, self._chance = runner, chance
        self.guarded: set[str] = set()
        self.has_seen_a_hand = False
        self._earlier: defaultdict[str, list[Fact]] = defaultdict(list)
        """By template, the single values of earlier secrets, to stand in for one that is alone."""

    def check(self, move: Attempt, outcome: Outcome | Refusal) -> None:
        move, viewers = self._with_teams(move), [move.action.player]
        if isinstance(outcome, Outcome):
            self._note(move.game, outcome.state)
            _check_exposure(move, outcome.state)
            seated = outcome.state.seated
            others = self._chance.sample(seated, min(len(seated), OTHER_VIEWERS))
            viewers = [EVERYONE, *viewers, computer_to_move(outcome.state) or NOBODY, *others]
        for viewer in dict.fromkeys(viewers):
            if viewer != NOBODY:
                self._check_viewer(move, outcome, viewer)

    def _with_teams(self, move: Attempt) -> Attempt:
        """A stored table has no report, and so does not say who may see a secret that is for a team."""
        audiences = {_audience(each) for each in _secrets(move.game, move.state)} - {EVERYONE, NOBODY}
        if move.state.teams or all(isinstance(each, int) or is_computer(each) for each in audiences):
            return move
        reported = self._runner.run(partial(look, move.game, move.state, move.context))
        return replace(move, state=State(Facts([*move.state.facts, *reported.facts.all(TEAM)])))

    def _note(self, game: Game, state: State) -> None:
        for secret in _hidden_from(EVERYONE, game, state):
            self.guarded.add(secret["name"] if secret["is"] == "pile" else secret["is"])
            self.has_seen_a_hand |= {secret.get("player", NOBODY), _audience(secret)} != {NOBODY}
            earlier = self._earlier[secret["is"]]
            if len(earlier) < REMEMBERED and _singles(secret) not in earlier:
                earlier.append(_singles(secret))
        if game.format == 1:  # which could not say what it hides
            private = (each for each in state.facts.without({"legal"}) if "seen-by" in each)
            self.has_seen_a_hand |= any(each["seen-by"] not in (EVERYONE, NOBODY) for each in private)

    def _check_viewer(self, move: Attempt, real: Outcome | Refusal, viewer: Player) -> None:
        staying = (
            _unhidden(move, real, viewer) | _noted_elsewhere(move, viewer) | _values(_declared(real, viewer))
        )
        for deal in (self._dealt_again, partial(self._drawn_again, real)):
            for _ in range(TRIES):
                other_move = deal(move, viewer, staying)
                if other_move == move or self._compare(move, real, other_move, viewer):
                    break

    def _compare(self, move: Attempt, real: Outcome | Refusal, other_move: Attempt, viewer: Player) -> bool:
        """False if the other deal proves nothing either way."""
        try:
            other = self._runner.take(other_move)
        except RuleError:
            return False  # no play need ever lead to such a deal
        reveals_alike = _declared(real, viewer) == _declared(other, viewer)
        if isinstance(real, Outcome) and isinstance(other, Outcome):
            # Format 1 cannot say that it turns an item up for what it is, as when a drawn card fits.
            is_first_format = move.game.format == 1
            if not reveals_alike or (
                is_first_format and _unhidden(other_move, other, viewer) != _unhidden(move, real, viewer)
            ):
                return False
            if self._differ(move, real.state, other.state, viewer):
                as_seen = partial(_as_seen, move.game, real.state.audiences_of(viewer))
                raise Leak(_who_sees(viewer), other_move, as_seen)
            return True
        # To others, a refusal only shows that the player could not have held those items.
        # What a move would have revealed is no excuse for refusing it.
        refusals = [each for each in (real, other) if isinstance(each, Refusal)]
        if viewer != move.action.player or (not reveals_alike and any(each.revealed for each in refusals)):
            return False
        if _told_of(real) != _told_of(other):
            raise Leak(
                "a player is answered with",
                other_move,
                lambda each: each if each["is"] == "refusal" else None,
            )
        return True

    def _differ(self, move: Attempt, real: State, other: State, viewer: Player) -> bool:
        seen, seen_otherwise = view(move.game, real, viewer), view(move.game, other, viewer)
        if seen == seen_otherwise:
            return False
        if _in_any_order(seen.facts) != _in_any_order(seen_otherwise.facts):
            return True
        # The same facts in another order, which can break a tie or order a screen.
        if viewer == computer_to_move(real):
            stream = move.context.secrets.for_choice(move.number + 1)
            one, another = (
                self._runner.run(partial(choose, each, stream)) for each in (seen, seen_otherwise)
            )
            return one != another
        return screen_for(move.game, real, viewer, ENGLISH) != screen_for(move.game, other, viewer, ENGLISH)

    def _drawn_again(
        self, real: Outcome | Refusal, move: Attempt, viewer: Player, staying: set[Value]
    ) -> Attempt:
        """The action that seals a source is stacked, so that what ends up hidden comes out otherwise."""
        if isinstance(real, Refusal) or move.game.format == 1:
            return move
        sealed = [source for source in real.state.sources if source.number >= _first_new_source(move)]
        if len(sealed) != 1 or sealed[0].shuffles > 1:
            return move
        [source], secrets = sealed, _hidden_from(viewer, move.game, real.state)
        # A single number may be anything, such as an index, but a symbol is a token that was drawn.
        tokens = (value for each in secrets for value in _singles(each).values() if isinstance(value, str))
        hidden = _items(secrets) + Counter(tokens)
        # Of equal items there is no telling which went where, so they move only if all are hidden.
        every = Counter(source.start or source.drawn)
        loose = [item for item in every.elements() if hidden[item] >= every[item] and item not in staying]
        dealt = iter(self._chance.sample(loose, len(loose)))
        stack = Stack(tuple(next(dealt) if item in loose else item for item in source.drawn))
        if stack.items == source.drawn:
            return move
        so_far = replace(move.so_far, stack=stack) if move.so_far else None
        return replace(move, context=replace(move.context, stack=stack), so_far=so_far)

    def _dealt_again(self, move: Attempt, viewer: Player, staying: set[Value]) -> Attempt:
        """The items of all lists are shuffled together. A fact's single values go to another as a whole."""
        hidden = _hidden_from(viewer, move.game, move.state)
        loose = [item for item in _items(hidden).elements() if item not in staying]
        self._chance.shuffle(loose)
        dealt = [dict(each) for each in hidden]
        for secret in dealt:
            for slot, items in _lists(secret).items():
                secret[slot] = [item if item in staying else loose.pop() for item in items]
        for template in sorted(move.game.hidden):
            alike = [
                each
                for each in dealt
                if each["is"] == template and staying.isdisjoint(_singles(each).values())
            ]
            singles = self._chance.sample([_singles(each) for each in alike], len(alike))
            if len(move.state.facts.all(template)) == len(alike) == 1:
                singles = [self._chance.choice(self._earlier[template] or singles)]
            for secret, values in zip(alike, singles, strict=True):
                secret.update(values)
        facts = (dealt[hidden.index(each)] if each in hidden else each for each in move.state.facts)
        return replace(move, state=State(Facts(facts)))


def _audience(secret: Fact) -> Player:
    audience: Player = secret.get("seen-by", NOBODY)
    return audience


def _secrets(game: Game, state: State) -> Facts:
    return state.facts.only({"pile", *game.hidden})


def _hidden_from(viewer: Player, game: Game, state: State) -> list[Fact]:
    audiences = state.audiences_of(viewer)
    return [each for each in _secrets(game, state) if _audience(each) not in audiences]


def _unnumbered(told: Fact) -> Fact:
    """The id of an event or a note only counts those before it, the private ones too, and is never drawn."""
    return {**told, "id": 0, "after": 0} if told["is"] in ("event", "earlier", NOTE) else told


def _in_any_order(seen: Facts) -> list[str]:
    return sorted(str(_unnumbered(each)) for each in seen)


def _lists(secret: Fact) -> dict[str, list[Value]]:
    return {slot: value for slot, value in secret.items() if isinstance(value, list)}


def _singles(secret: Fact) -> Fact:
    """A pile's name is no secret."""
    slots = () if secret["is"] == "pile" else secret.keys() - _lists(secret).keys()
    return {slot: secret[slot] for slot in sorted(slots) if slot not in NO_SECRET}


def _items(secrets: Iterable[Fact]) -> Counter[Value]:
    return Counter(item for secret in secrets for items in _lists(secret).values() for item in items)


def _values(secrets: Iterable[Fact]) -> set[Value]:
    return {value for each in secrets for value in (*_items([each]), *_singles(each).values())}


def _declared(outcome: Outcome | Refusal, viewer: Player) -> list[Fact]:
    """What the rules say that they reveal to the viewer."""
    revealed = outcome.revealed if isinstance(outcome, Refusal) else outcome.state.facts.all(REVEALED)
    audiences = outcome.state.audiences_of(viewer) if isinstance(outcome, Outcome) else {EVERYONE, viewer}
    return sorted((each for each in revealed if each["seen-by"] in audiences), key=str)


def _told_of(outcome: Outcome | Refusal) -> object:
    return outcome.message if isinstance(outcome, Refusal) else None


def _check_exposure(move: Attempt, after: State) -> None:
    """With hidden hands, nothing in play comes before other players' eyes unless the rules say so."""
    game = move.game
    if not (game.hidden_hands and after.in_play):
        return
    owned = [each for each in _secrets(game, after) if each.get("player", NOBODY) != NOBODY]
    for secret in (each for each in owned if _audience(each) not in (each["player"], NOBODY)):
        audience = _audience(secret)
        open_before = [each for each in _secrets(game, move.state) if _audience(each) in (EVERYONE, audience)]
        declared = [each for each in after.facts.all(REVEALED) if each["seen-by"] in (EVERYONE, audience)]
        if game.format == 1:  # it cannot declare a reveal, so only a hand that was never hidden is a fault
            hidden = [*_hidden_from(EVERYONE, game, move.state), *_hidden_from(EVERYONE, game, after)]
            is_exposed = secret.get("name") == "hand" or (
                not any(each.get("player", NOBODY) != NOBODY for each in hidden) and not move.state.in_play
            )
        else:
            is_exposed = not _values([secret]) <= _values([*open_before, *declared])
        if is_exposed and _values([secret]):
            name = secret.get("name", secret["is"])
            text = f"a secret leaks: others can see a player's `{name}` in play. {advice(game)}"
            raise Finding(text, _showing(secret))


def _showing(secret: Fact) -> Clue:
    is_like_it = like({slot: secret[slot] for slot in ("is", "name", "seen-by") if slot in secret})
    return lambda each: "seen-by" in each and is_like_it(each)


def _as_seen(game: Game, audiences: Container[Player], changed: Fact) -> Fact | None:
    """From a trace, which leaves out the slots that a `modify` did not touch."""
    if changed["is"] == REVEALED:
        return None
    if changed.get("seen-by", NOBODY) in audiences:
        return _unnumbered(changed)
    if changed["is"] == "pile":
        return {"is": "pile", "size": len(changed.get("items", ()))}
    return changed if "seen-by" not in changed and changed["is"] in game.shown else None


def _who_sees(viewer: Player) -> str:
    if is_computer(viewer):
        return "a computer chooses its move from"
    return "everyone sees" if viewer == EVERYONE else "a player sees"


def _made_so_far(state: State) -> Counter[Value]:
    """Rolls, and cards from a shoe. They were in no pile until they were drawn."""
    sources = [source for source in state.facts.all("source") if source["kind"] != "pile"]
    return Counter(item for source in sources for item in source["drawn"])


def _unhidden(move: Attempt, outcome: Outcome | Refusal, viewer: Player) -> set[Value]:
    """The items that the action may show with no reveal. What it seals or rolls is new, however alike."""
    if isinstance(outcome, Refusal):
        return set()
    after, first_new = outcome.state, _first_new_source(move)
    sealed = {source["pile"] for source in after.facts.all("source") if source["number"] >= first_new}
    hidden_before = _hidden_from(viewer, move.game, move.state)
    hidden_after = [each for each in _hidden_from(viewer, move.game, after) if each.get("name") not in sealed]
    new = _made_so_far(after) - _made_so_far(move.state)
    unhidden = set(_items(hidden_before) - (_items(hidden_after) - new))
    if move.game.format == 1:
        return unhidden
    # What leaves a player's hand is shown only if they named it, or to whoever now holds it.
    held = _items(each for each in hidden_before if each.get("player", NOBODY) != NOBODY)
    drawn = _items(hidden_before) - held
    taken = _items(each for each in _secrets(move.game, after) if _audience(each) == viewer != EVERYONE)
    return unhidden & {*drawn, *taken, *move.action.arguments.values()}


def _first_new_source(move: Attempt) -> int:
    return move.so_far.next_source if move.so_far else move.context.next_source


def _noted_elsewhere(move: Attempt, viewer: Player) -> set[Value]:
    """What other secret facts may be saying of an item, such as which was drawn, must stay true."""
    others = move.state.facts.only(move.game.kept).without({"pile", *move.game.hidden})
    return _values(each for each in others if each.get("seen-by", EVERYONE) not in (EVERYONE, viewer))
