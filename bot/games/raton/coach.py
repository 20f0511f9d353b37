"""Reasons, reviews and a solved puzzle's news. They read a game and the solved table, and change nothing."""

import asyncio
from dataclasses import dataclass, replace

from bot.chat.interaction import Interaction, Shown
from bot.chat.slash import button
from bot.chat.table.buttons import ask_first, look, play_request, show_ranking
from bot.chat.table.commands import added_to
from bot.games.raton import solver
from bot.games.raton.position import GAME, grid_of, moves_made, own_side, own_table, positions_of
from bot.games.raton.solver import Move, Position
from bot.host.core import Refused
from bot.host.tables.request import Request
from bot.host.wallets import read_season, recall
from bot.limits import DAY
from bot.match.view import TableView
from bot.screens.grid import draw_grid, move_name
from bot.screens.screen import FELT, GOLD, RED, Button, Screen, custom_id
from bot.screens.words import name_of, timestamp
from bot.texts import Texts

NOON = DAY // 2  # of the puzzle's day, UTC, which is that same date nearly everywhere


@dataclass(frozen=True)
class Blunder:
    kind: str
    """A win long held is `thrown` away, and one just offered is `missed`."""
    better: Move


@added_to(GAME, private=True)
async def why(interaction: Interaction) -> Screen:
    interaction.at_game(GAME)
    table = await look(interaction, GAME)
    if table is None or not table.own.facts.one("board"):  # a waiting challenge has none
        table = await _last_game(interaction, "no-table")
    return _reason(table, interaction.t)


@button("raton-why")
async def why_at_table(interaction: Interaction, table_id: int) -> Screen:
    return _reason(await own_table(interaction, table_id), interaction.t)


def _reason(table: TableView, t: Texts) -> Screen:
    if not (reason := table.own.facts.one("reason")):
        raise Refused("nothing-to-explain")
    return Screen(t(f"why.{reason['strategy']}", move=move_name(reason["from"], reason["to"])), private=True)


@added_to(GAME, private=True)
async def review(interaction: Interaction) -> Screen:
    interaction.at_game(GAME)
    return await _review(await _last_game(interaction, "nothing-to-review"), None, interaction.t)


@button("raton-review")
async def review_table(
    interaction: Interaction, table_id: int, ply: int | None = None, _which_button: str = ""
) -> Screen:
    """The last part of a button's id only sets it apart from another that leads to the same ply."""
    screen = await _review(await own_table(interaction, table_id), ply, interaction.t)
    return replace(screen, replaces=ply is not None)


async def _last_game(interaction: Interaction, otherwise: str) -> TableView:
    for table_id in await recall(interaction.host, interaction.origin, GAME, "last-game"):
        if table := await look(interaction, GAME, int(table_id)):
            return table
    raise Refused(otherwise)


def mistakes_of(side: str, positions: list[Position]) -> dict[int, Blunder]:
    """By ply."""
    winning = [solver.outcome(position).winner == side for position in positions]
    return {
        ply: Blunder("missed" if ply and not winning[ply - 1] else "thrown", solver.best_move(position))
        for ply, position in enumerate(positions[:-1])
        if position.to_move == side and winning[ply] and not winning[ply + 1]
    }


async def _review(table: TableView, ply: int | None, t: Texts) -> Screen:
    """With no ply, it opens at the first mistake."""
    facts, side = table.own.facts, own_side(table)
    if side is None or not table.own.is_finished or not facts.one("board"):
        raise Refused("nothing-to-review")
    positions, moves = positions_of(facts), moves_made(facts)
    mistakes = await asyncio.to_thread(mistakes_of, side, positions)
    ply = min(mistakes, default=0) if ply is None else min(ply, len(moves))
    position, mistake = positions[ply], mistakes.get(ply)
    grid = grid_of(position, marked=[mistake.better[1]] if mistake else [])
    lines = [
        t("review-faults", count=len(mistakes)) if mistakes else t(f"review-clean.{side}"),
        draw_grid(table.game, grid, table.people[int(table.own.viewer)].style, t),
        _played(position, moves[ply], t) if ply < len(moves) else t("review-end"),
        _judgement(position, mistake, t),
    ]
    title = t("review-title", played=ply, moves=len(moves))
    buttons = _review_buttons(table.table_id, ply, len(moves), list(mistakes), t)
    return Screen("\n".join(lines), title, [buttons], colour=RED if mistake else FELT, private=True)


def _played(position: Position, move: Move, t: Texts) -> str:
    return t(f"review-played.{position.to_move}", move=move_name(*move))


def _judgement(position: Position, mistake: Blunder | None, t: Texts) -> str:
    if mistake:
        return t(f"review-{mistake.kind}", better=move_name(*mistake.better))
    return t(f"review-ahead.{solver.outcome(position).winner}")


def _review_buttons(table_id: int, ply: int, last: int, mistaken_plies: list[int], t: Texts) -> list[Button]:
    def go_to(name: str, wanted: int, tone: str = "plain") -> Button:
        target = min(max(wanted, 0), last)
        made_for = custom_id("raton-review", table_id, target, name)
        return Button(t(f"review-button.{name}"), made_for, tone, disabled=target == ply)

    buttons = [go_to("first", 0), go_to("back", ply - 1), go_to("next", ply + 1), go_to("last", last)]
    if mistaken_plies:
        later = [each for each in mistaken_plies if each > ply]
        buttons.append(go_to("mistake", min(later or mistaken_plies), "main"))
    return buttons


@button("raton-share")
async def share(interaction: Interaction, table_id: int) -> Screen:
    table = await own_table(interaction, table_id)
    if "share" not in table.own.tools:
        raise Refused("outdated")
    season = await read_season(interaction.host, interaction.origin.server_id)
    season.settings.require_open(interaction.origin)
    t, facts = interaction.shared_texts(season), table.own.facts
    positions = positions_of(facts)
    _, fewest_plies = await asyncio.to_thread(solver.outcome, positions[0])
    streaks = [event.details["count"] for event in table.own.events if event.name == "streak"]
    lines = [
        t(
            "shared",
            player=name_of(table.people[int(table.own.viewer)], t),
            date=timestamp(facts.one("match")["day"] * DAY + NOON, "D"),
            fewest=(fewest_plies + 1) // 2,
            moves=len(positions) // 2,
        ),
        t("shared-streak", count=str(streaks[0])) if streaks else t("shared-practice"),
    ]
    try_it = Button(t("button-puzzle"), custom_id("play", table.game.name, 0, 0, "puzzle"), "go")
    return Screen("\n".join(lines), t("puzzle-title"), [[try_it]], colour=GOLD)


@button("raton-hint")
async def hint(interaction: Interaction) -> Shown:
    return await play_request(interaction, Request(interaction.at_game(GAME).name, "hint"))


@button("raton-puzzle")
async def puzzle(interaction: Interaction) -> Shown:
    return await play_request(interaction, Request(interaction.at_game(GAME).name, "puzzle"))


@button("raton-resign")
async def ask_to_resign(interaction: Interaction, table_id: int) -> Screen | Shown:
    return await ask_first(interaction, GAME, table_id, "leave")


@button("raton-top")
async def top(interaction: Interaction) -> Screen:
    return await show_ranking(interaction, GAME)
