"""One game's rules, loaded once, from which any number of environments are built."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from bot.engine.environment import Answers, Environment, Function, RuleSource


class Program:
    def __init__(self, sources: Sequence[RuleSource], functions: Mapping[str, Function]) -> None:
        self._sources, self._functions = sources, functions
        self._answers: Answers = {}
        self.files = [source for source in sources if isinstance(source, Path)]
        loaded = Environment(sources, functions)
        loaded.require_keyed_random()
        # An image loads faster than text, and keeps the rules as they were if an upgrade replaces the files.
        self._image = loaded.image()
        self.build()  # so that an image that CLIPS cannot load stops the start, and not a move

    def build(self) -> Environment:
        return Environment(self._image, self._functions)

    def build_with(self, constructs: Sequence[str]) -> Environment:
        """From the files as they now are, since nothing can be added to an image."""
        return Environment([*self._sources, *constructs], self._functions)

    def build_for_serving(self) -> Environment:
        """These share the answers that they remember. Whoever watches rules fire wants one that has none."""
        environment = self.build()
        environment.answers = self._answers
        return environment
