"""Notes which shipped rules have fired in this process."""

import re

from bot.engine.environment import Environment
from bot.serve import build_engine


class RuleCoverage:
    def __init__(self):
        engine = build_engine()
        self._games = tuple(book.module for book in engine.rulebooks.values())
        self.unfired = _rules(engine.build())
        engine.close()

    def install(self, monkeypatch):
        run = Environment.run

        def watched_run(environment, module, *arguments):
            self._watch_only_unfired(environment)
            result = run(environment, module, *arguments)
            for name in set(re.findall(r"FIRE +\d+ ([^:]+):", result.printed)):
                # The trace gives no module, so a name counts for this step's game or for the common rules.
                own = {
                    rule
                    for rule in environment.watched
                    if rule.startswith(module) or not rule.startswith(self._games)
                }
                self.unfired -= {rule for rule in own if rule.endswith(f"::{name}")}
            return result

        monkeypatch.setattr(Environment, "run", watched_run)

    def _watch_only_unfired(self, environment):
        """Tracing is slow, so a rule is traced only until it has been seen."""
        if not hasattr(environment, "watched"):
            environment.watched = _rules(environment) & self.unfired
            verb, rules = "watch", environment.watched
        else:
            verb, rules = "unwatch", environment.watched - self.unfired
            environment.watched -= rules
        if rules:
            environment.evaluate(f"({verb} rules {' '.join(rules)})")


def _rules(environment):
    return set(environment.evaluate("(implode$ (get-defrule-list *))").split())
