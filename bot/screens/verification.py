"""What a table has committed to, and a spent source with its secret, for whoever wants to check them."""

from collections.abc import Sequence

from bot.engine.stream import commitment
from bot.facts import Value
from bot.match.sources import FULL_DECK, CheckedSource, Recipe
from bot.match.view import TableView
from bot.screens.buttons import history_button
from bot.screens.cards import faces, symbols, typed_symbol
from bot.screens.screen import FELT, RED, Button, Screen, custom_id
from bot.screens.words import countdown, plain
from bot.texts import Texts

ITEMS_IN_A_LINE = 7  # what fits a phone
MOST_DRAWS_SHOWN = 200


def fairness_screen(table: TableView, t: Texts) -> Screen:
    """The table is edited in place, so this is the copy of its commitments that a player can keep."""
    fairness, parts = table.fairness, [t("fairness-how")]
    if source := fairness.in_use:
        sealed = "deck-sealed" if source.promised else "deck-unpromised"
        lines = [t(sealed, number=source.number), f"`{source.commitment}`"]
        lines += [t("verify-cut", cut=plain(source.cut))] if source.cut else []
        parts.append("\n".join(lines))
    if fairness.next_commitment:
        parts.append(t("fairness-next", commitment=fairness.next_commitment))
    if any(option.type == "word" for command in table.game.commands.values() for option in command.options):
        parts.append(t("fairness-cut"))
    check = [_verify_button(table.table_id, fairness.last_spent, t)] if fairness.last_spent else []
    past = [history_button(table, t)] if table.has_history else []
    return Screen("\n\n".join(parts), t("fairness-title"), [[*check, *past]], private=True)


def verification_screen(source: CheckedSource, t: Texts) -> Screen:
    recipe, drawn = source.recipe, source.drawn[:MOST_DRAWS_SHOWN]
    shown = faces(map(int, drawn)) if _holds_cards(recipe) else " ".join(map(str, drawn))
    shown += " …" if len(source.drawn) > MOST_DRAWS_SHOWN else ""
    verdict = "verify-matches" if source.matches else "verify-differs"
    lines = [
        t(verdict, kind=recipe.kind, cards=shown),
        t("verify-promised" if source.promised else "verify-unpromised"),
        t("verify-spent", when=countdown(source.spent_at)),
        "",
        t("verify-seal", commitment=commitment(source.secret), secret=source.secret),
    ]
    if recipe.kind == "pile":
        lines.append(t("verify-shuffles", shuffles=recipe.shuffles))
    if source.cut:
        lines.append(t("verify-cut", cut=plain(source.cut)))
    if recipe.kind == "pile":
        lines += ["", t("verify-deck"), "```", *_in_lines(recipe, source.recomputed), "```"]
    lines.append(t("verify-yourself", command=_command(source)))
    earlier = [_verify_button(source.table_id, source.number - 1, t)] if source.number > 1 else []
    title = t("verify-title", number=source.number)
    return Screen("\n".join(lines), title, [earlier], colour=FELT if source.matches else RED, private=True)


def _verify_button(table_id: int, number: int, t: Texts) -> Button:
    return Button(t("verify-button", number=number), custom_id("verify", table_id, number))


def _written(recipe: Recipe, items: Sequence[Value]) -> str:
    return symbols(map(int, items)) if _holds_cards(recipe) else " ".join(map(str, items))


def _holds_cards(recipe: Recipe) -> bool:
    return recipe.kind != "dice" and set(recipe.start) <= set(FULL_DECK)


def _in_lines(recipe: Recipe, items: Sequence[Value]) -> list[str]:
    starts = range(0, len(items), ITEMS_IN_A_LINE)
    return [_written(recipe, items[start : start + ITEMS_IN_A_LINE]) for start in starts]


def _command(source: CheckedSource) -> str:
    recipe, words = source.recipe, ["tapete", "verify", source.secret]
    if source.cut:
        words += ["--cut", source.cut]
    if recipe.shuffles > 1:
        words += ["--shuffles", str(recipe.shuffles)]
    if recipe.kind != "pile":
        words += [f"--{recipe.kind}", str(recipe.size), "--draws", str(recipe.draws)]
    elif not _holds_cards(recipe):
        words += ["--tokens", ",".join(map(str, recipe.start))]
    elif recipe.start != FULL_DECK:
        words += ["--cards", ",".join(typed_symbol(int(card)) for card in recipe.start)]
    return " ".join(words)
