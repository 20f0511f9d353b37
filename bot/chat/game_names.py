"""Games by name: in a command's option, and in a text."""

from collections.abc import Mapping

from bot.chat.interaction import Interaction
from bot.host.core import Refused
from bot.limits import MOST_IN_A_COMMAND
from bot.match.game import Game
from bot.typed import NUMBERS, folded

SMALL_WORDS = frozenset({"the", "and", "n", "el", "la", "los", "las", "y"})


async def suggest_games(interaction: Interaction, typed: str) -> list[str]:
    return _suggested(typed, interaction.host.games)


async def suggest_timed_games(interaction: Interaction, typed: str) -> list[str]:
    return _suggested(typed, timed_games(interaction))


async def suggest_tournament_games(interaction: Interaction, typed: str) -> list[str]:
    return _suggested(typed, tournament_games(interaction))


def tournament_games(interaction: Interaction) -> dict[str, Game]:
    return {name: game for name, game in interaction.host.games.items() if game.tournament}


def timed_games(interaction: Interaction) -> dict[str, Game]:
    return {name: game for name, game in interaction.host.games.items() if game.turn_seconds}


def read_game(typed: str, among: Mapping[str, Game]) -> str:
    """By its command's name, or else by its title in any language."""
    if (name := typed.strip().lower()) in among:
        return name
    found = [name for name, game in among.items() if any(_is_alike(typed, each) for each in _names(game))]
    if len(found) == 1:
        return found[0]
    choices = ", ".join(f"`{each}`" for each in found or among)
    raise Refused("ambiguous-game" if found else "unknown-game", games=choices)


def title_of(name: str, games: Mapping[str, Game], locale: str) -> str:
    """A game that has been taken away has no texts left."""
    return games[name].texts(locale)("title") if name in games else name


def _suggested(typed: str, among: Mapping[str, Game]) -> list[str]:
    letters, gist = _letters(typed), _gist(typed)

    def fits(name: str) -> bool:
        return letters in _letters(name) or (gist != "" and gist in _gist(name))

    fitting = [name for name, game in among.items() if any(map(fits, _names(game)))]
    return sorted(fitting, key=lambda name: not name.startswith(letters))[:MOST_IN_A_COMMAND]


def _names(game: Game) -> list[str]:
    return [game.name, *(game.texts(language)("title") for language in game.catalogue.languages)]


def _is_alike(typed: str, name: str) -> bool:
    return _letters(typed) == _letters(name) != "" or _gist(typed) == _gist(name) != ""


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, folded(text)))


def _gist(title: str) -> str:
    """What is the same in `Three Kings` and `the 3 kings`, or in `Los Gatos` and `el gato`."""
    words = [word for word in map(_letters, title.replace("-", " ").split()) if word not in SMALL_WORDS]
    singular = [word if word in NUMBERS else word.removesuffix("s") for word in words]
    return "".join(str(NUMBERS.get(word, word)) for word in singular)
