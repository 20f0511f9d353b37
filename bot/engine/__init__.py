"""Runs the rules: CLIPS environments, their executor and the random stream."""

from bot.facts import Fact


class RuleError(Exception):
    """The rules failed to load, erred, ran away or broke the protocol. Nothing of the step counts."""

    def __init__(self, text: str, *suspects: Fact) -> None:
        super().__init__(text)
        self.suspects = suspects
        """Patterns for the facts that are to blame, by which `tapete check` finds the rule."""
