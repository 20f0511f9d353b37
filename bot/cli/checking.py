"""`tapete check`"""

from collections.abc import Iterator
from pathlib import Path

import typer

from bot.check.play import Report, check_game
from bot.check.scenarios import scenario_faults
from bot.folder.faults import BrokenGame, require_none
from bot.games import load_folder
from bot.match.context import LEAVE, TIMEOUT


def check(folder: Path, actions: int, seed: int, only_scenarios: bool) -> None:
    try:
        game = load_folder(folder)
        scenarios = list(scenario_faults(game))
        require_none(filter(None, scenarios))
        if only_scenarios:
            typer.echo(f"{game.name}: no fault in {len(scenarios)} scenarios.")
            return
        report = check_game(game, actions, seed)
    except BrokenGame as broken:
        typer.echo("\n".join(fault.in_full() for fault in broken.faults), err=True)
        raise typer.Exit(1) from None
    typer.echo("\n".join(_describe(game.name, report)))


def _describe(name: str, report: Report) -> Iterator[str]:
    tally = report.tally
    yield f"{name}: no fault in {tally.actions} actions at {tally.tables} tables."
    yield (
        f"Played out: {tally.endings}. Refusals: {tally.refusals}. Time-outs: {tally.accepted[TIMEOUT]}. "
        f"Leavers: {tally.accepted[LEAVE]}. Computers' moves: {tally.computer_moves}."
    )
    yield f"Chips moved for: {', '.join(sorted(tally.reasons)) or 'nothing'}."
    if report.unfired:
        yield "These rules never fired, which is no fault. More --actions may reach them."
        yield from (f"  {rule.place}: {rule.name}" for rule in report.unfired)
