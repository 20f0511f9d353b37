import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, FluentSerializer, ast

import bot
from bot.games import find_games
from bot.paths import shipped
from bot.texts import LANGUAGES, Texts

PACKAGE = Path(bot.__file__).parent


def messages(language):
    """Each message and attribute, with the variables that it uses."""
    found = {}
    for path in PACKAGE.rglob(f"{language}.ftl"):
        for entry in FluentParser().parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), f"{path}: {entry.content}"
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found
                text = FluentSerializer().serialize_entry(entry)
                variables = set(re.findall(r"\$(\w+)", text)) | ({"chips"} if "{ chips }" in text else set())
                found[entry.id.name] = (
                    [each.id.name for each in entry.attributes],
                    variables,
                    bool(entry.value),
                )
    return found


def test_the_languages_have_the_same_messages_with_the_same_variables():
    assert messages("en") == messages("es")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_can_be_formatted(language):
    for name, (attributes, variables, has_value) in messages(language).items():
        for key in [name] * has_value + [f"{name}.{attribute}" for attribute in attributes]:
            assert Texts(language)(key, **dict.fromkeys(variables, 2))


def test_every_refusal_has_its_message():
    known = messages("en")
    for path in shipped("rules").rglob("*.clp"):
        for reason in re.findall(r"\(refuse ([a-z-]+)", path.read_text(encoding="utf-8")):
            assert {f"no-{reason}", f"{path.parent.name}-no-{reason}"} & known.keys(), reason
    for path in PACKAGE.rglob("*.py"):
        for reason in re.findall(r'Refused\(\s*"([a-z-]+)"', path.read_text(encoding="utf-8")):
            assert f"no-{reason}" in known


def test_the_host_names_no_game():
    games = re.compile("|".join(find_games()), re.IGNORECASE)
    shared = [
        path for folder in ("engine", "store", "host", "chat") for path in (PACKAGE / folder).rglob("*.py")
    ]
    assert [
        path for path in [*shared, *PACKAGE.glob("*.py")] if games.search(path.read_text(encoding="utf-8"))
    ] == []
