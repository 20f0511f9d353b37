"""/help, as a menu: one tap picks a game, and the next starts it."""

from math import ceil

from bot.chat.interaction import Interaction
from bot.chat.slash import button, slash
from bot.host.settings import ServerSettings
from bot.host.wallets import read_season
from bot.limits import OPTIONS_IN_A_MENU
from bot.match.game import Game, Opening
from bot.screens.moves import ask_id, button_values
from bot.screens.rows import choices, in_rows
from bot.screens.screen import Button, Screen, custom_id
from bot.texts import Texts


async def show_help(interaction: Interaction) -> Screen:
    return await show_games(interaction, 0)


@button("help")
async def show_games(interaction: Interaction, page: int) -> Screen:
    t = interaction.t
    titled = sorted((game.texts(t.locale)("title"), name) for name, game in interaction.host.games.items())
    pages = ceil(len(titled) / OPTIONS_IN_A_MENU)
    start = page % pages * OPTIONS_IN_A_MENU
    games = [
        Button(title, custom_id("help-game", name), "main")
        for title, name in titled[start : start + OPTIONS_IN_A_MENU]
    ]
    others = [Button(t("help-more-button"), custom_id("help", (page + 1) % pages))] if pages > 1 else []
    others.append(Button(t("help-chips-button"), custom_id("help-chips")))
    rows = [*choices(games, t("help-menu")), others]
    return Screen(t("help-pick"), t("help-title"), rows, private=True, replaces=True)


@button("help-game")
async def show_game(interaction: Interaction, name: str) -> Screen:
    all_the_rules = Button(interaction.t("help-rules-button"), custom_id("help-rules", name))
    return await _page(interaction, name, "help", all_the_rules)


@button("help-rules")
async def show_rules(interaction: Interaction, name: str) -> Screen:
    return await _page(interaction, name, "rule-book")


@button("help-chips")
async def show_chips(interaction: Interaction) -> Screen:
    t = interaction.t
    return Screen(t("help-rest"), t("help-title"), [[_back(t)]], private=True, replaces=True)


async def _page(interaction: Interaction, name: str, text: str, *others: Button) -> Screen:
    game = interaction.at_game(name)
    t = interaction.t
    settings = (await read_season(interaction.host, interaction.origin.server_id)).settings
    possible = [each for each in game.openings if _is_within_limits(game, each, settings)]
    openings = [Button(t(each.label), _opening_id(game, each), "go") for each in possible]
    rows = [*in_rows(openings), [*others, _back(t)]]
    return Screen(t(text), t("title"), rows, private=True, replaces=True)


def _is_within_limits(game: Game, opening: Opening, settings: ServerSettings) -> bool:
    options = game.commands[opening.verb].button_arguments
    amounts = [int(value) for name, value in opening.arguments.items() if options[name].type == "amount"]
    return all(settings.smallest_bet <= chips <= settings.largest_bet for chips in amounts if chips)


def _opening_id(game: Game, opening: Opening) -> str:
    """With no table and no stage, it goes where the typed command would."""
    command = game.commands[opening.verb]
    if option := command.number_to_type(opening.arguments):
        return ask_id(game, 0, 0, option, opening.arguments)
    return custom_id("play", game.name, 0, 0, opening.verb, *button_values(command, opening.arguments))


def _back(t: Texts) -> Button:
    return Button(t("help-back-button"), custom_id("help", 0))


HELP = slash("help", "help", show_help, private=True)
