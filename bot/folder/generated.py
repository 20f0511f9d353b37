"""The constructs that the bot writes for a game, by which its rules name its own arguments."""

from collections.abc import Iterable, Iterator, Mapping

from bot.facts import Value
from bot.match.game import Command
from bot.match.options import Option

WATCHED = "watched"
FIXED = ("verb", "player", "stage", "all", "again", "reason", "typed-percent")


def argument_templates(
    defaults: Mapping[str, Value], is_watched: bool, commands: Iterable[Command]
) -> list[str]:
    """`defaults` has each argument, with its value in an action that does not take it."""
    given = " ".join(f"(slot {name} (default {value}))" for name, value in defaults.items())
    open_to_any = " ".join(f"(slot {name} (default any))" for name in defaults)
    # The verb comes first, so that a test of an argument is only tried on that verb's requests.
    action_slots = f"""
        (slot verb (type SYMBOL)) (slot player (type INTEGER SYMBOL)) (slot stage (type INTEGER))
        (slot all (allowed-values no yes)) (slot again (allowed-values no yes))
        (slot reason (type SYMBOL) (default none)) (slot typed-percent (type INTEGER)) {given}"""
    legal_slots = f"""
        (slot verb (type SYMBOL)) (slot player (type INTEGER SYMBOL) (default everyone)) {open_to_any}
        (multislot range) (slot seen-by (default everyone))
        (slot button (allowed-values yes no ask-first under-reply))
        (slot tone (allowed-values main plain go danger))
        (multislot label)"""
    options = [option for command in commands for option in command.options]
    if any(option.type == "move" for option in options):
        legal_slots += "(multislot spelled)"
    lists = any(option.type in ("seat", "several") for option in options) and "among" not in defaults
    if lists:
        legal_slots += "(multislot among)"
    slots = (*FIXED, *defaults)
    constructs = [
        f"(deftemplate request {action_slots})",
        f"(deftemplate action {action_slots})",
        f"(deftemplate legal {legal_slots})",
        f"(defglobal ?*arguments* = (create$ {' '.join(defaults)}))",
        f"(deffunction host--is-among (?request ?legal) {_is_among(options) if lists else 'TRUE'})",
    ]
    if not is_watched:
        return [*constructs, f"(deffunction accept () {_turning('request', 'action', slots)})"]
    return [
        *constructs,
        f"(deftemplate {WATCHED} {action_slots})",
        f"(deffunction accept () {_turning('request', WATCHED, slots)})",
        f"""(defrule host--play-what-has-been-watched (declare (salience -10000)) ({WATCHED})
              => {_turning(WATCHED, "action", slots)})""",
    ]


def _is_among(options: Iterable[Option]) -> str:
    """`among` has an option's name, and then the items that the player picks one or several of."""
    several = " ".join(option.name for option in options if option.type == "several")
    return f"""(bind ?among (fact-slot-value ?legal among))
               (if (= (length$ ?among) 0) then (return TRUE))
               (bind ?value (fact-slot-value ?request (nth$ 1 ?among)))
               (if (member$ (nth$ 1 ?among) (create$ {several}))
                 then (< -1 ?value (** 2 (- (length$ ?among) 1)))
                 else (member$ ?value (rest$ ?among)))"""


def _turning(old: str, new: str, slots: Iterable[str]) -> str:
    """Replaces a fact by one of another template, with the same values."""
    read = " ".join(f"?old:{name}" for name in slots)
    copied = " ".join(f"({name} (nth$ {place} ?values))" for place, name in enumerate(slots, 1))
    return f"""(do-for-fact ((?old {old})) TRUE
                 (bind ?values (create$ {read}))
                 (retract ?old)
                 (assert ({new} {copied})))"""


def wager_rules(commands: Iterable[Command]) -> Iterator[str]:
    for option in (option for command in commands for option in command.options if option.wager != "no"):
        may_be_nothing = option.least == 0 or not option.required
        chips = "?chips&~0" if may_be_nothing else "?chips"
        yield f"""(defrule host--{option.verb}-{option.name}-is-a-wager
                    (request (verb {option.verb}) (player ?player) ({option.name} {chips}))
                    => (assert (wager (player ?player) (chips ?chips) (against {option.wager}))))"""
