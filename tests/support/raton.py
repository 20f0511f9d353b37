"""Mouse and Cats without the host: the shipped rules, asked about one position at a time."""

from bot.engine.stream import Stream, new_secret
from bot.facts import Facts, fact
from bot.games.raton.screen import position_of
from bot.games.raton.solver import Position

CATS = (81, 83, 85, 87)
OPENINGS = [Position(mouse, CATS, "mouse") for mouse in (12, 14, 16, 18)]
OPENING = OPENINGS[1]


def board(position):
    return fact("board", mouse=position.mouse, cats=list(position.cats), **{"to-move": position.to_move})


def legal_steps(environment, position):
    steps = environment.run("RATON", [board(position)], ["step"], Stream("")).facts
    return sorted((step["from"], step["to"]) for step in steps)


def computer_move(environment, position, level, secret=None):
    """The move and its reason. The history shows that it made exactly one."""
    given = [
        board(position),
        fact("history"),
        fact("match", level=level),
        fact("side", role=position.to_move),
        fact("table"),
    ]
    answer = environment.run("RATON", given, ["history", "reason"], Stream(secret or new_secret())).facts
    start, target = answer.one("history")["squares"]
    return (start, target), answer.one("reason")["strategy"]


def winner(position):
    """None while the game goes on."""
    if position.mouse > 80:
        return "mouse"
    return None if any(position.moves()) else {"mouse": "cats", "cats": "mouse"}[position.to_move]


def explore(environment, level, openings):
    """Plays every mouse line. Returns the cats' decisions and their exact chance against a random mouse."""
    decisions, chances = {}, {}

    def chance(position):
        if position not in chances:
            if won := winner(position):
                chances[position] = float(won == "cats")
            elif position.to_move == "cats":
                decisions[position] = computer_move(environment, position, level)
                chances[position] = chance(position.after(decisions[position][0]))
            else:
                replies = [chance(position.after(move)) for move in position.moves()]
                chances[position] = sum(replies) / len(replies)
        return chances[position]

    return decisions, [chance(opening) for opening in openings]


def typed(move):
    return " ".join(f"{square // 10} {square % 10}" for square in move)


async def standing(club, kind="computer"):
    """The position on the server's one board of this kind."""
    [facts] = [
        Facts(each.facts)
        for each in await club.open_tables()
        if Facts(each.facts).one("match")["kind"] == kind
    ]
    return position_of(facts)
