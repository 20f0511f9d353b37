"""Message catalogues. A language is the files named after it, such as `es.ftl` or `pt-BR.ftl`."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

log = logging.getLogger(__name__)

ENGLISH = "en"
OWN_FOLDERS = tuple(Path(__file__).parent / name for name in ("chat", "screens", "playground"))


class BrokenText(LookupError):
    def __init__(self, key: str, cause: object = "") -> None:
        """With no cause, the message is missing."""
        super().__init__(
            f"the message {key} cannot be filled in: {cause}" if cause else f"there is no message {key}"
        )
        self.key, self.name, self.is_missing = key, key.partition(".")[0], not cause


def text_files(folder: Path) -> dict[str, Path]:
    """By language. `ES.FTL` is `es`, and `pt-br.ftl` is `pt-BR`."""
    files = {}
    for file in sorted(folder.glob("[!.]*.[fF][tT][lL]")):
        language, dash, region = file.stem.partition("-")
        files[language.lower() + dash + region.upper()] = file
    return files


class Catalogue:
    """The messages in some folders. An earlier folder's message hides a later one's of the same name."""

    def __init__(self, folders: Sequence[Path], game: str = "") -> None:
        in_folders = [text_files(folder) for folder in folders]
        self._language_of = {path: language for files in in_folders for language, path in files.items()}
        self.files = list(self._language_of)
        self.languages = sorted(set(self._language_of.values()))
        self._resources = {path: parse_fluent(path.read_text(encoding="utf-8-sig")) for path in self.files}
        self._bundles: dict[str, FluentBundle] = {}
        self.broken: dict[tuple[str, str], BrokenText] = {}
        """What was wrong with each translation that could not be filled in, by language and key."""
        self._translated: dict[str, set[str]] = {}
        for language in self.languages:
            # Each folder's English comes right after its translation, to stand in for what that lacks.
            paths = [files[name] for files in in_folders for name in (language, ENGLISH) if name in files]
            self._add_language(language, paths, game)
        english = [files[ENGLISH] for files in in_folders if ENGLISH in files]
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
        """A broken translation is noted, and comes in English as a missing one does."""
        if language != ENGLISH and self._is_translated(language, key):
            try:
                return _format(self._bundles[language], key, values)
            except BrokenText as error:
                if (language, key) not in self.broken:
                    log.warning("%s.ftl is broken: %s", language, error)
                self.broken[language, key] = error
        return _format(self._bundles[ENGLISH], key, values)

    def _is_translated(self, language: str, key: str) -> bool:
        name, _, attribute = key.partition(".")
        if name not in self._translated[language]:
            return False
        message = self._bundles[language].get_message(name)
        return attribute in message.attributes if attribute else message.value is not None

    def _add_language(self, language: str, paths: list[Path], game: str) -> None:
        # Isolation marks are invisible, and would end up inside anything that a player copies.
        bundle = FluentBundle([language, ENGLISH], use_isolating=False)
        bundle.add_resource(FluentResource(f'-game = {{ "{game}" }}'))
        for path in paths:
            bundle.add_resource(self._resources[path])
        self._bundles[language] = bundle
        origins = self._origins(paths)
        self._translated[language] = {
            name for name, path in origins.items() if self._language_of[path] == language
        }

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
        raise BrokenText(name)
    message = bundle.get_message(name)
    pattern = message.attributes.get(attribute) if attribute else message.value
    if pattern is None:
        raise BrokenText(key)
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise BrokenText(key, errors[0])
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
