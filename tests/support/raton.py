"""Mouse and Cats without the host: the shipped rules, asked about one position at a time."""

from functools import cache

from bot import shipped
from bot.engine.stream import Stream, new_secret
from bot.facts import Facts, fact
from bot.games import load_folder
from bot.games.raton.position import position_of
from bot.games.raton.solver import Position
from bot.match.state import State
from bot.match.step import choose
from bot.match.view import view

CATS = (81, 83, 85, 87)
OPENINGS = [Position(mouse, CATS, "mouse") for mouse in (12, 14, 16, 18)]
OPENING = OPENINGS[1]
# The mouse's square and the cats' step, for as many turns as make a game count.
COUNTING = [(23, (81, 72)), (32, (83, 74)), (23, (85, 76)), (32, (87, 78)), (23, (72, 61))]


def board(position):
    return fact("board", mouse=position.mouse, cats=list(position.cats), **{"to-move": position.to_move})


@cache
def rules():
    game = load_folder(shipped("rules") / "raton")
    return game, game.program.build()


def on_the_table(position, player, level="none"):
    """With its offers, when it is that player's turn."""
    _, environment = rules()
    state = [board(position), fact("history"), fact("match", level=level), fact("turn", player=player)]
    return State(environment.call("look-at-table", [fact("table"), *state]))


def legal_steps(position):
    moves = [legal for legal in on_the_table(position, 1).facts.all("legal") if legal["verb"] == "move"]
    return sorted((move["from"], move["to"]) for move in moves)


def computer_move(position, level, secret=None):
    """The move and its reason."""
    game, environment = rules()
    seen = view(game, on_the_table(position, "computer-1", level), "computer-1")
    action = choose(seen, Stream(secret or new_secret()), environment)
    return (action.arguments["from"], action.arguments["to"]), action.reason


def winner(position):
    """None while the game goes on."""
    if position.mouse > 80:
        return "mouse"
    return None if any(position.moves()) else {"mouse": "cats", "cats": "mouse"}[position.to_move]


def explore(level, openings):
    """Plays every mouse line. Returns the cats' decisions and their exact chance against a random mouse."""
    decisions, chances = {}, {}

    def chance(position):
        if position not in chances:
            if won := winner(position):
                chances[position] = float(won == "cats")
            elif position.to_move == "cats":
                decisions[position] = computer_move(position, level)
                chances[position] = chance(position.after(decisions[position][0]))
            else:
                replies = [chance(position.after(move)) for move in position.moves()]
                chances[position] = sum(replies) / len(replies)
        return chances[position]

    return decisions, [chance(opening) for opening in openings]


def typed(move):
    return " ".join(f"{square // 10} {square % 10}" for square in move)


async def play_until_it_counts(mouse, cats):
    for square, step in COUNTING:
        await mouse("raton move", to=typed([square]))
        await cats("raton move", to=typed(step))


async def standing(club, kind="computer"):
    """The position on the server's one board of this kind."""
    [facts] = [
        Facts(each.facts)
        for each in await club.open_tables()
        if Facts(each.facts).one("match").get("kind") == kind
    ]
    return position_of(facts)
