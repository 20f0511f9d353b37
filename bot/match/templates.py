"""The constructs that are written for each game, so that its rules can name its own arguments."""

from collections.abc import Mapping

from bot.match.message import Value

FIXED_SLOTS = frozenset(
    {"is", "verb", "player", "stage", "all", "typed-percent", "again", "reason"}
    | {"range", "seen-by", "button", "tone", "label"}
)
"""Names that no option can have."""


def generated(defaults: Mapping[str, Value]) -> list[str]:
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
    names = ("verb", "player", "stage", "all", "again", "reason", "typed-percent", *defaults)
    asked = " ".join(f"?request:{name}" for name in names)
    copied = " ".join(f"({name} (nth$ {place} ?values))" for place, name in enumerate(names, 1))
    return [
        f"(deftemplate request {action_slots})",
        f"(deftemplate action {action_slots})",
        f"(deftemplate legal {legal_slots})",
        f"(defglobal ?*arguments* = (create$ {' '.join(defaults)}))",
        f"""(deffunction accept "Turns the request into the action with the same arguments." ()
              (do-for-fact ((?request request)) TRUE
                (bind ?values (create$ {asked}))
                (retract ?request)
                (assert (action {copied}))))""",
    ]
