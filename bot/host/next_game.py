"""A button at a finished table types, for whoever presses it, the move that the rules left for them."""

from bot.host.core import Host, Person
from bot.host.refusal import Refused, RefusedByRules
from bot.host.request import Argument, Request
from bot.host.seated_table import load_people
from bot.host.table_rows import game_of
from bot.match.message import Message
from bot.match.players import EVERYONE
from bot.match.state import Refusal
from bot.store.reads import Loaded
from bot.store.rows import Table


async def next_game(host: Host, loaded: Loaded, finished: Table | None, pressed: Request) -> Request:
    game = game_of(host, finished) if finished and finished.facts else None
    if loaded.server is None or finished is None or game is None:
        raise Refused("table-closed")
    seated = await load_people(host, game, loaded.server, finished, loaded.player)
    shown = await seated.look(host, loaded.player)
    seen = shown.own
    typed = {name: value for name, value in pressed.arguments.items() if name == pressed.typed}
    fixed = pressed.arguments.items() - typed.items()
    offers = [
        legal
        for legal in seen.legal
        if legal.verb == pressed.verb and (legal.typed if typed else legal.has_button)
    ]
    matching = [legal for legal in offers if fixed <= legal.arguments.items()]
    # An older message's button may be labelled with another amount than the one that is left on offer.
    if not matching:
        raise RefusedByRules(Refusal(Message("no-table-closed")), pressed.verb, shown.people, shown)
    # Players who are offered the same label share a button, which holds the arguments of only one of them.
    own = next((legal for legal in (*matching, *offers) if legal.player in (EVERYONE, seen.viewer)), None)
    if own is None:
        raise Refused("not-your-button")
    arguments: dict[str, Argument] = {**own.arguments, **typed}
    for option in game.commands[own.verb].options:
        if option.type == "player" and option.name in arguments:
            other = seated.players[int(own.arguments[option.name])]
            if other.user_id is None:
                raise Refused("player-gone")
            arguments[option.name] = Person(other.user_id, other.name)
    return Request(game.name, own.verb, arguments, again=True)
