import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, FluentSerializer, ast

import bot
from bot import shipped
from bot.texts import OWN, OWN_FOLDERS

PACKAGE = Path(bot.__file__).parent
FOLDERS = [*OWN_FOLDERS, *sorted(file.parent for file in shipped("rules").rglob("en.ftl"))]


@cache
def messages(file):
    """Each message: its attributes, the variables and messages that it uses, and whether it has a text."""
    found = {}
    for entry in FluentParser().parse(file.read_text(encoding="utf-8")).body:
        assert not isinstance(entry, ast.Junk), f"{file}: {entry.content}"
        if isinstance(entry, ast.Message):
            assert entry.id.name not in found
            text = FluentSerializer().serialize_entry(entry).replace("{ chips }", "{ $chips }")
            used = set(re.findall(r"\{ (\$?[a-z][\w-]*)", text))
            found[entry.id.name] = ([each.id.name for each in entry.attributes], used, bool(entry.value))
    return found


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_the_languages_have_the_same_messages_with_the_same_variables(folder):
    assert messages(folder / "en.ftl") == messages(folder / "es.ftl")


def test_the_bots_own_catalogues_share_no_name():
    names = [name for folder in OWN_FOLDERS for name in messages(folder / "en.ftl")]
    assert len(names) == len(set(names))


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_message_can_be_formatted_in_its_own_language(games, language):
    for catalogue in (OWN, *(game.catalogue for game in games.values())):
        files = [file for file in catalogue.files if file.stem == language]
        known = {name: found for file in reversed(files) for name, found in messages(file).items()}
        variables = {each[1:]: 2 for _, used, _ in known.values() for each in used if each[0] == "$"}
        for name, (attributes, used, has_value) in known.items():
            assert {each for each in used if each[0] != "$"} <= known.keys()
            for key in [name] * has_value + [f"{name}.{attribute}" for attribute in attributes]:
                assert catalogue.format(language, key, variables)
        assert catalogue.broken == {}


def test_every_refusal_of_the_host_has_its_message(games):
    for path in PACKAGE.rglob("*.py"):
        catalogue = games[path.parent.name].catalogue if path.parent.name in games else OWN
        for reason in re.findall(r'Refused\(\s*"([a-z-]+)"', path.read_text(encoding="utf-8")):
            assert catalogue.has(f"no-{reason}"), reason


def test_the_host_and_the_library_name_no_game(games):
    names = [rf"\b{name}" for name in games if name != "four"]  # which is also a number
    named = re.compile("|".join([*names, "four in a row", "[\"'/]four(?!.{,4}five| cuatro)"]), re.IGNORECASE)
    python = [
        path
        for path in PACKAGE.rglob("*.py")
        if not {"games", "playground"} & set(path.relative_to(PACKAGE).parts)
    ]
    rules = [path for folder in ("common", "library") for path in (shipped("rules") / folder).rglob("*.*")]
    assert [path for path in [*python, *rules] if named.search(path.read_text(encoding="utf-8"))] == []


def test_only_mouse_and_cats_has_python():
    assert {path.parent.name for path in (PACKAGE / "games").glob("*/*.py")} == {"raton"}
    assert list(shipped("rules").rglob("*.py")) == []


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_no_place_is_written_as_an_item_of_a_list(folder):
    """Discord numbers a list's items afresh, so four who share 4th place would show as 4th to 7th."""
    for file in folder.glob("*.ftl"):
        assert not re.findall(r"(?m)[=\]] \{ \$place \}\. .*", file.read_text(encoding="utf-8"))
