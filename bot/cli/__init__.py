"""The `tapete` command. Each command imports what it needs, since importing everything takes two seconds."""

import io
import sys
from importlib import metadata
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

# Pretty tracebacks would print local variables, the token among them.
app = typer.Typer(
    help="Table games for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"tapete {metadata.version('tapete')}")
        raise typer.Exit


@app.callback()
def before_any_command(
    _version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows would otherwise have no suits or boards
            stream.reconfigure(encoding="utf-8", errors="replace")


@app.command()
def setup() -> None:
    """Take the token, set the application up on Discord, write .env and print the invite link."""
    from bot.cli import setting_up

    setting_up.set_up()


@app.command()
def run() -> None:
    """Migrate the database, sync the commands if they changed, and serve Discord."""
    from bot.cli import serving

    serving.run()


@app.command()
def play(
    seed: Annotated[int | None, Option(help="The same seed deals the same cards.")] = None,
    browser: Annotated[bool, Option("--browser", help="Play in a page that looks like Discord.")] = False,
) -> None:
    """Play with the same bot in this terminal, with no token and no network."""
    from bot.cli import playing

    playing.play(seed, browser)


@app.command()
def migrate() -> None:
    """Bring the database to this release's schema."""
    from bot.cli import database

    database.migrate()


@app.command()
def backup(
    target: Annotated[Path, Argument(help="A new file, or a folder for a file named after the time.")],
    keep: Annotated[
        int | None, Option(min=1, help="Delete all but this many of the folder's dated backups.")
    ] = None,
) -> None:
    """Copy the database to a new SQLite file. The bot may be serving."""
    from bot.cli import database

    database.back_up(target, keep)


@app.command()
def restore(file: Path) -> None:
    """Copy a backup into an empty SQLite or PostgreSQL database, and audit it."""
    from bot.cli import database

    database.restore(file)


@app.command()
def audit() -> None:
    """Recompute every balance from the ledger. Exits 1 on any difference."""
    from bot.cli import database

    database.run_audit(*database.configured())


@app.command()
def verify(
    secret: Annotated[str, Argument(help="The deck's revealed secret.")],
    cut: Annotated[str, Option(help="The cut word, if one was given.")] = "",
    shuffles: Annotated[int, Option(min=1, max=100, help="How often the deck was shuffled.")] = 1,
    cards: Annotated[str, Option(help="The cards before the shuffle, such as 2c,9h, if not all 52.")] = "",
    tokens: Annotated[str, Option(help="The tokens before the shuffle, such as red,red,7.")] = "",
    shoe: Annotated[int, Option(min=0, max=100, help="For a shoe, how many decks it held.")] = 0,
    dice: Annotated[int, Option(min=0, max=2**32, help="For dice, how many sides each has.")] = 0,
    draws: Annotated[int, Option(min=0, max=5000, help="How many cards or rolls to work out.")] = 10,
    expect: Annotated[
        str, Option(help="The SHA-256 shown before the deal, or its first 32 digits; exits 1 if it differs.")
    ] = "",
) -> None:
    """Recompute a revealed deck, and the commitment to its secret."""
    from bot.cli import verifying

    verifying.verify(secret, cut, shuffles, cards, tokens, shoe, dice, draws, expect)


@app.command()
def replay(
    table: Annotated[
        int | None, Argument(help="Leave it out to list the latest.", min=1, max=2**63 - 1)
    ] = None,
    words: Annotated[bool, Option("--words", help="Tell it in words, as its channel saw it.")] = False,
) -> None:
    """Run a stored table again, rule by rule. Exits 1 if it differs from what was stored."""
    from bot.cli import replaying

    replaying.replay(table, words)


@app.command()
def new(
    folder: Annotated[Path, Argument(metavar="NAME", help="The game's name, or a path that ends in it.")],
    like: Annotated[
        str | None, Option(metavar="GAME", help="Start from a copy of this shipped game.")
    ] = None,
) -> None:
    """Write the folder of a small game that passes its check."""
    from bot.cli import checking

    checking.new(folder, like)


@app.command()
def check(
    folder: Annotated[Path, Argument(help="The game's folder.", exists=True, file_okay=False)],
    actions: Annotated[int, Option(min=50, help="Play at least this many actions.")] = 200,
    seed: Annotated[int, Option(help="Another seed plays other games.")] = 0,
    scenarios: Annotated[bool, Option("--scenarios", help="Run only the scenarios.")] = False,
) -> None:
    """Load one game, run its scenarios and play it. Exits 1, with file and line, on any fault."""
    from bot.cli import checking

    checking.check(folder, actions, seed, scenarios)
