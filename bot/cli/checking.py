"""`tapete check` and `tapete new`."""

import logging
from collections.abc import Iterator
from pathlib import Path

import typer

from bot.check.play import Report, check_game
from bot.check.scenarios import scenario_faults
from bot.cli.failures import fail
from bot.folder.faults import BrokenGame, require_none
from bot.folder.text_faults import term_faults
from bot.games import load_folder
from bot.match.context import LEAVE, TIMEOUT
from bot.workshop.new import CannotWrite, write_game


def new(folder: Path, like: str | None) -> None:
    try:
        write_game(folder, like)
    except CannotWrite as error:
        fail(str(error))
    typer.echo(f"Wrote {folder}. Check it, and play it with /{folder.resolve().name}:")
    typer.echo(f"  tapete check {folder}\n  TAPETE_GAMES={folder} tapete play")


def check(folder: Path, actions: int, seed: int, only_scenarios: bool) -> None:
    # The check says better what the host would log.
    logging.getLogger("bot").addHandler(logging.NullHandler())
    try:
        game = load_folder(folder)
        require_none(term_faults(game.folder))
        scenarios = list(scenario_faults(game))
        require_none(filter(None, scenarios))
        if only_scenarios:
            typer.echo(f"{game.name}: no fault in {_counted(len(scenarios))}.")
            return
        report = check_game(game, actions, seed)
    except BrokenGame as broken:
        fail("\n".join(fault.in_full() for fault in broken.faults))
    typer.echo("\n".join(_describe(game.name, len(scenarios), report)))


def _counted(scenarios: int) -> str:
    return "1 scenario" if scenarios == 1 else f"{scenarios} scenarios"


def _describe(name: str, scenarios: int, report: Report) -> Iterator[str]:
    tally = report.tally
    played = f"{tally.actions} actions at {tally.tables} tables"
    yield f"{name}: no fault in {_counted(scenarios)}, or in {played}."
    yield (
        f"Played out: {tally.endings}. Refusals: {tally.refusals}. Time-outs: {tally.accepted[TIMEOUT]}. "
        f"Leavers: {tally.accepted[LEAVE]}. Computers' moves: {tally.computer_moves}. "
        f"Most seated: {tally.most_seated}."
    )
    yield f"Chips moved for: {', '.join(sorted(tally.reasons)) or 'nothing'}."
    yield f"Secrets that were guarded: {', '.join(report.guarded) or 'none'}."
    if report.unfired:
        yield "These rules never fired in random play, which is no fault. More --actions may reach them."
        yield from (f"  {rule.place}: {rule.name}" for rule in report.unfired)
