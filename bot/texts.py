"""Message catalogues. A language is the files named after it, such as `es.ftl` or `pt-BR.ftl`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

ENGLISH = "en"
OWN_FOLDERS = tuple(Path(__file__).parent / name for name in ("chat", "screens", "playground"))


class Catalogue:
    """The messages in some folders. An earlier folder's message hides a later one's of the same name."""

    def __init__(self, folders: Sequence[Path], game: str = "") -> None:
        self.files = [path for folder in folders for path in sorted(folder.glob("*.ftl"))]
        self.languages = sorted({path.stem for path in self.files})
        self._resources = {path: parse_fluent(path.read_text(encoding="utf-8-sig")) for path in self.files}
        self._bundles: dict[str, FluentBundle] = {}
        self._translated: dict[str, set[str]] = {}
        for language in self.languages:
            # Each folder's English comes right after its translation, to stand in for what that lacks.
            paths = [folder / f"{name}.ftl" for folder in folders for name in (language, ENGLISH)]
            self._add_language(language, [path for path in paths if path in self._resources], game)
        english = [path for path in self.files if path.stem == ENGLISH]
        self._positions = {name: position for position, name in enumerate(self._origins(english))}

    def has(self, key: str) -> bool:
        return key in self._positions

    def language_for(self, locale: str) -> str:
        known = (name for name in (locale, locale.partition("-")[0]) if name in self.languages)
        return next(known, ENGLISH)

    def position(self, key: str) -> int:
        """Where the message stands in the English files."""
        return self._positions.get(key, len(self._positions))

    def format(self, language: str, key: str, values: dict[str, int | str]) -> str:
        if language != ENGLISH and key.partition(".")[0] in self._translated[language]:
            try:
                return _format(self._bundles[language], key, values)
            except LookupError:
                pass  # a translation that lacks an attribute, or names a value that it is not given
        return _format(self._bundles[ENGLISH], key, values)

    def _add_language(self, language: str, paths: list[Path], game: str) -> None:
        # Isolation marks are invisible, and would end up inside anything that a player copies.
        bundle = FluentBundle([language, ENGLISH], use_isolating=False)
        bundle.add_resource(FluentResource(f'-game = {{ "{game}" }}'))
        for path in paths:
            bundle.add_resource(self._resources[path])
        self._bundles[language] = bundle
        origins = self._origins(paths)
        self._translated[language] = {name for name, path in origins.items() if path.stem == language}

    def _origins(self, paths: list[Path]) -> dict[str, Path]:
        """The first of these files that has each message."""
        origins: dict[str, Path] = {}
        for path in paths:
            for entry in self._resources[path].body:
                if isinstance(entry, ast.Message):
                    origins.setdefault(entry.id.name, path)
        return origins


parse_fluent = lru_cache(maxsize=256)(FluentResource)  # every game's catalogue has the bot's own files in it


def _format(bundle: FluentBundle, key: str, values: dict[str, int | str]) -> str:
    name, _, attribute = key.partition(".")
    if not bundle.has_message(name):
        raise LookupError(f"there is no message {name}")
    message = bundle.get_message(name)
    pattern = message.attributes.get(attribute) if attribute else message.value
    if pattern is None:
        raise LookupError(f"there is no message {key}")
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise LookupError(f"the message {key} cannot be filled in: {errors[0]}")
    return str(text)


OWN = Catalogue(OWN_FOLDERS)
"""The bot's own messages, which are of no game."""


@dataclass(frozen=True)
class Texts:
    """Formats messages for a Discord locale such as `es-419`. What a language lacks comes in English."""

    locale: str
    catalogue: Catalogue = OWN

    @property
    def language(self) -> str:
        return self.catalogue.language_for(self.locale)

    def __call__(self, key: str, /, **values: int | str) -> str:
        """The message `key`, or its attribute when written `key.attribute`."""
        return _cached(self.catalogue, self.locale, key, **values)

    def has(self, key: str) -> bool:
        return self.catalogue.has(key)


@lru_cache(maxsize=4096)
def _cached(catalogue: Catalogue, locale: str, key: str, /, **values: int | str) -> str:
    return catalogue.format(catalogue.language_for(locale), key, values)
