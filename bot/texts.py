"""The message catalogues: every `en.ftl` and `es.ftl` in the package, as one bundle per language."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = ("en", "es")


@dataclass(frozen=True)
class Texts:
    """Formats messages for a Discord locale such as `es-419`. Other languages get English."""

    locale: str

    @property
    def language(self) -> str:
        return self.locale[:2] if self.locale[:2] in LANGUAGES else "en"

    def __call__(self, key: str, /, **values: int | str) -> str:
        """The message `key`, or its attribute when written `key.attribute`."""
        return _format(self.language, key, **values)

    def has(self, key: str) -> bool:
        return _bundle(self.language).has_message(key)


@cache
def _bundle(language: str) -> FluentBundle:
    # Isolation marks are invisible, and would end up inside anything that a player copies.
    bundle = FluentBundle([language], use_isolating=False)
    for path in sorted(Path(__file__).parent.rglob(f"{language}.ftl")):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


@lru_cache(maxsize=4096)
def _format(language: str, key: str, /, **values: int | str) -> str:
    bundle = _bundle(language)
    name, _, attribute = key.partition(".")
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(f"{key} has no text in {language}")
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise LookupError(f"{key} in {language}: {errors[0]}")
    return str(text)
