"""Runs the rules: CLIPS environments, their executor and the random stream."""

import re

from bot.facts import Fact

NAMED_RULE = re.compile(r"(?:in rule|of defrule) '?([^\s']+)")


class RuleError(Exception):
    """The rules failed to load, erred, ran away or broke the protocol. Nothing of the step counts."""

    def __init__(self, text: str, *suspects: Fact) -> None:
        super().__init__(text)
        self.suspects = suspects
        """Patterns for the facts that are to blame, by which `tapete check` finds the rule."""

    @property
    def rule(self) -> str:
        """The one that CLIPS names first, if any. A pattern fails while another rule is asserting a fact."""
        named = NAMED_RULE.search(str(self))
        return named[1] if named else ""
