"""How a game ended, from its results alone, so that every game names its winner in the same way."""

from bot.match.message import Message
from bot.match.players import Player
from bot.match.view import View
from bot.screens.words import Words


def verdict(view: View, words: Words) -> list[str]:
    """A line for a finished game with more than one player, and otherwise none."""
    results = view.results
    if not view.is_finished or len(results) < 2:
        return []
    winners = tuple(result.player for result in results if result.place == 1)
    count = 0 if len(winners) == len(results) else len(winners)
    return [f"### {words.say(Message('verdict', {'count': count, 'players': winners}))}"]


def seat_lines(view: View) -> list[tuple[Player, Message]]:
    """The game's own statuses, and then the standing of each player who has none."""
    statuses = view.statuses
    described = {player for player, _ in statuses}
    return [*statuses, *((player, line) for player, line in _standings(view) if player not in described)]


def _standings(view: View) -> list[tuple[Player, Message]]:
    """Each player's place and net chips. A duel for no chips has nothing to add to its verdict."""
    results = view.results
    for_chips = any(result.net for result in results)
    if len(results) <= 2 and not for_chips:
        return []
    lines = []
    for result in results:
        change = "won" if result.net > 0 else "lost" if result.net < 0 else "even" if for_chips else "none"
        details = {"player": result.player, "place": result.place, "chips": abs(result.net), "change": change}
        lines.append((result.player, Message("standing", details)))
    return lines
