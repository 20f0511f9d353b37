"""`tapete replay`: the list of tables, a table rule by rule, and a table told in words."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path

import typer

from bot.cli.database import configured
from bot.cli.failures import in_one_line
from bot.config import PLAYGROUND_FILE, load_game_folders
from bot.facts import Value
from bot.games import load_games
from bot.host.replay.report import describe_replay
from bot.host.replay.story import Listed, Scene, Story, latest_tables, story_of
from bot.match.context import ESCROW, NOBODY
from bot.match.game import Game
from bot.match.options import PlayerOption
from bot.match.view import View
from bot.screens.table import seat_lines, verdict
from bot.screens.words import Words
from bot.store.database import Database
from bot.texts import ENGLISH, Texts

MARKUP = re.compile(r"\*\*|`|^(?:-#|#+) ", re.MULTILINE)
COUNTDOWN = re.compile(r"<t:(\d+):R>")
TABLES_LISTED = 20


def replay(table: int | None, in_words: bool) -> None:
    address, name = configured()
    with in_one_line(f"use the database {name}"):
        asyncio.run(_replay(address, table, in_words))


async def _replay(address: str, table: int | None, in_words: bool) -> None:
    async with Database(address, read_only=True) as db:
        if table is None:
            for each in await latest_tables(db, TABLES_LISTED):
                typer.echo(describe_table(each))
            return
        games = load_games(load_game_folders(lambda _: None))  # the settings have been warned of
        if in_words and (story := await story_of(db, games, table)):
            async for line in tell(story, games):
                typer.echo(line)
            return
        is_the_playgrounds = Path(db.url.database or "").name == PLAYGROUND_FILE
        now = None if is_the_playgrounds else int(time.time())
        report, same = await describe_replay(db, games, table, now)
    typer.echo(report)
    raise typer.Exit(0 if same else 1)


def describe_table(table: Listed) -> str:
    names = ", ".join(name or Texts(ENGLISH)("former-player") for name in table.names)
    state = "open" if table.is_open else "finished"
    return _printable(
        f"{table.table_id}  {table.game}, {state}, {table.moves} moves, channel {table.channel_id}, "
        f"{_time(table.last_move_at):%Y-%m-%d %H:%M} UTC: {names}"
    )


async def tell(story: Story, games: Mapping[str, Game]) -> AsyncIterator[str]:
    """Each move, with its chips and with whatever the table then showed that it had not shown before."""
    game = games.get(story.game)
    words = Words(game.texts(ENGLISH) if game else Texts(ENGLISH), story.people, markup=False)
    yield f"{words.t('title') if game else story.game}, in channel {story.channel_id}. Times are UTC."
    shown: list[str] = []
    is_any_run = False
    async for scene in story.scenes:
        lines = list(_chips(scene, words))
        if scene.after:
            is_any_run = True
            before, shown = shown, _table(scene.after, words)
            lines += [words.say(event) for event in scene.after.events]
            lines += [line for line in shown if line not in before]
        yield _printable(f"{_time(scene.at):%Y-%m-%d %H:%M:%S}  {_move(scene, game, words)}")
        for line in _plain("\n".join(filter(None, lines))).splitlines():
            yield f"  {_printable(line)}"
    if not is_any_run:
        yield "These moves were played by other rules than today's, so only their names are known."


def _move(scene: Scene, game: Game | None, words: Words) -> str:
    def drawn(name: str, value: Value) -> Value:
        option = game.commands[scene.verb].button_arguments.get(name) if game else None
        return words.name(value) if isinstance(option, PlayerOption) else value

    arguments = "".join(f", {name} {drawn(name, value)}" for name, value in scene.arguments.items())
    return f"{words.name(scene.player)}: {scene.verb}{arguments}" if scene.player else f"({scene.verb})"


def _chips(scene: Scene, words: Words) -> Iterator[str]:
    for each in scene.transfers:
        chips = words.t("chips", chips=each.chips)
        if isinstance(each.source, int):
            yield f"{words.name(each.source)} puts in {chips} ({each.reason})."
        elif isinstance(each.target, int):
            yield f"{words.name(each.target)} is paid {chips} ({each.reason})."
        else:
            yield f"The house {'pays in' if each.target == ESCROW else 'takes'} {chips}."


def _table(view: View, words: Words) -> list[str]:
    cards = [
        f"{'On the table' if zone.player == NOBODY else words.name(zone.player)}: {words.row(zone)}"
        for zone in view.zones
        if words.row(zone)
    ]
    said = [words.say(each) for each in (*view.lines, *(status for _, status in seat_lines(view)))]
    return [*cards, *said, *verdict(view, words)]


def _plain(text: str) -> str:
    return COUNTDOWN.sub(lambda found: f"at {_time(int(found[1])):%H:%M:%S}", MARKUP.sub("", text))


def _printable(line: str) -> str:
    """A player's name must not steer the terminal."""
    return "".join(each if each.isprintable() else " " for each in line)


def _time(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
