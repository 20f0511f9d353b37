"""/help, as a menu: one tap picks a game, and the next starts it."""

from math import ceil
from typing import cast

from bot.chat.interaction import Interaction
from bot.chat.slash import button, slash
from bot.engine import RuleError
from bot.host.amount import parse_amount
from bot.host.core import Refused, RefusedByRules
from bot.host.tables import play as tables
from bot.host.tables.play import OwnTableInTheWay
from bot.host.tables.request import Argument, Request
from bot.host.wallets import read_season
from bot.limits import OPTIONS_IN_A_MENU
from bot.match.game import Game, Opening
from bot.screens.moves import ask_id, button_values
from bot.screens.screen import Button, Screen, choices, custom_id, in_rows
from bot.screens.words import Words, channel_list
from bot.texts import Texts

# If the least is refused for one of these reasons, so is any number that a player might type.
WHATEVER_THE_NUMBER = frozenset(
    {
        "betting-off",
        "gifts-off",
        "on-a-break",
        "barred",
        "at-ceiling",
        "too-few-chips",
        "worst-case",
        "in-play",
        "table-busy",
    }
)


async def show_help(interaction: Interaction) -> Screen:
    return await show_games(interaction, 0)


@button("help")
async def show_games(interaction: Interaction, page: int) -> Screen:
    t = interaction.t
    try:
        playable, if_none = await _playable(interaction), t("help-no-games")
    except Refused as refused:
        playable, if_none = [], _reason(refused, t)
    titled = sorted((game.texts(t.locale)("title"), game.name) for game in playable)
    pages = ceil(len(titled) / OPTIONS_IN_A_MENU) or 1
    start = page % pages * OPTIONS_IN_A_MENU
    games = [
        Button(title, custom_id("help-game", name), "main")
        for title, name in titled[start : start + OPTIONS_IN_A_MENU]
    ]
    others = [Button(t("help-more-button"), custom_id("help", (page + 1) % pages))] if pages > 1 else []
    others.append(Button(t("help-chips-button"), custom_id("help-chips")))
    rows = [*choices(games, t("help-menu")), others]
    return Screen(t("help-pick") if games else if_none, t("help-title"), rows, private=True, replaces=True)


async def _playable(interaction: Interaction) -> list[Game]:
    """For this person in this place. A game of bets stays if it can also be played for nothing."""
    host, origin = interaction.host, interaction.origin
    settings = (await read_season(host, origin.server_id)).settings
    settings.require_open(origin)
    games = [game for game in host.games.values() if not settings.has_game_off(game.name, origin.places)]
    if settings.allows_betting_in(origin.places) and not settings.bars(origin.roles):
        return games
    return [game for game in games if not game.is_for_betting or await _can_be_opened(interaction, game)]


async def _can_be_opened(interaction: Interaction, game: Game) -> bool:
    return None in [await _obstacle(interaction, game, each) for each in game.openings]


@button("help-game")
async def show_game(interaction: Interaction, name: str) -> Screen:
    all_the_rules = Button(interaction.t("help-rules-button"), custom_id("help-rules", name))
    return await _page(interaction, name, "help", all_the_rules)


@button("help-rules")
async def show_rules(interaction: Interaction, name: str) -> Screen:
    return await _page(interaction, name, "rule-book")


@button("help-chips")
async def show_chips(interaction: Interaction) -> Screen:
    t, origin = interaction.t, interaction.origin
    parts = [t("help-rest")]
    if not (origin.direct or origin.is_guest):
        parts.append(t("help-in-a-server"))
    return Screen("\n\n".join(parts), t("help-title"), [[_back(t)]], private=True, replaces=True)


async def _page(interaction: Interaction, name: str, text: str, *others: Button) -> Screen:
    game = interaction.at_game(name)
    t = interaction.t
    tried = [(each, await _obstacle(interaction, game, each)) for each in game.openings]
    possible = [opening for opening, obstacle in tried if obstacle is None]
    openings = [Button(t(each.label), opening_id(game, each), "go") for each in possible]
    rows = [*in_rows(openings), [*others, _back(t)]]
    reasons = dict.fromkeys(_reason(obstacle, t) for _, obstacle in tried if obstacle)
    notes = [f"-# {reason}" for reason in reasons if reason]
    return Screen("\n".join([t(text), *notes]), t("title"), rows, private=True, replaces=True)


async def _obstacle(interaction: Interaction, game: Game, opening: Opening) -> Refused | None:
    """What a tap would meet. The rules are asked, since only they know which openings take chips."""
    arguments: dict[str, Argument] = dict(opening.arguments)
    to_type = game.commands[opening.verb].number_to_type(opening.arguments)
    if to_type:
        arguments[to_type.name] = parse_amount("min") if to_type.type == "amount" else to_type.least
    request = Request(game.name, opening.verb, arguments, again=True)
    try:
        await tables.rehearse(interaction.host, interaction.origin, request)
    except (OwnTableInTheWay, RuleError):  # the one offers a way on, and a tap reports the other
        return None
    except RefusedByRules as refused:
        another_number_may_do = to_type and refused.reason not in WHATEVER_THE_NUMBER
        return refused if refused.refusal.is_error and not another_number_may_do else None
    except Refused as refused:
        return refused
    return None


def _reason(obstacle: Refused, t: Texts) -> str:
    if isinstance(obstacle, RefusedByRules):
        return Words(t, obstacle.people).say(obstacle.refusal.message)
    if obstacle.reason == "wrong-channel":
        return t("no-wrong-channel", channels=channel_list(cast(list[int], obstacle.details["channels"])))
    return "" if obstacle.details else t(f"no-{obstacle.reason}")


def opening_id(game: Game, opening: Opening) -> str:
    """With no table and no stage, it goes where the typed command would."""
    command = game.commands[opening.verb]
    if option := command.number_to_type(opening.arguments):
        return ask_id(game, 0, 0, option, opening.arguments)
    return custom_id("play", game.name, 0, 0, opening.verb, *button_values(command, opening.arguments))


def _back(t: Texts) -> Button:
    return Button(t("help-back-button"), custom_id("help", 0))


HELP = slash("help", "help", show_help, private=True)
