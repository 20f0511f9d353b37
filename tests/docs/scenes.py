"""Play that reaches each screen, with the tables at their fullest. pictures.py draws what a scene yields."""

from dataclasses import dataclass
from random import Random

import pytest

from tests.support.blackjack import Blackjack
from tests.support.club import Answer
from tests.support.holdem_club import full_table, ten_way_showdown

ANY_TABLE, POT_TURN = 560, 480
# How often Ana taps each button that she has, in this order.
HABITS = {"back": 0.6, "topup": 0.5, "show": 0.3, "sitout": 0.05, "ahead": 0.15, "raise": 0.05, "fold": 0.3}
HABITS |= {"call": 1, "check": 1, "deal": 0.9}
GUESTS = ("Guillermo", "María José", "Tomás", "Inés", "Bartholomew the Magnificent", "Zoe", "Wen")


@dataclass
class Shot:
    name: str
    answer: Answer
    tallest: int | None = ANY_TABLE
    """In pixels, on a phone."""
    in_the_manual: bool = False


def people(club, count):
    return [club.ana, club.ben, club.cy, *map(club.member, GUESTS[: max(count - 3, 0)])][:count]


def label(club, game, key, **values):
    return club.host.games[game].texts(club.locale)(key, **values).replace("\u00a0", " ")


async def open_table(club, stack):
    ana, ben, *others = people(club, 10)
    yield Shot("open-empty", await ana("acey table"))
    await ben("acey join")
    stack("6d Js 9c", "2c Qh Kd")
    hand = await ana("acey deal", cut="lucky")
    yield Shot("hand", await ana.press(hand, label(club, "acey", "button-bet", amount=10)))
    yield Shot("fairness", await ana.press(hand, label(club, "acey", "fairness-button")), None)
    result = await ben.press(hand, label(club, "acey", "button-bet", amount=50))
    yield Shot("open-result", result)
    fair = await ana.press(result, label(club, "acey", "fairness-button"))
    yield Shot("verify", await ana.press(fair, label(club, "acey", "verify-button", number=1)), None)
    hand = await ana("acey deal")
    for member in (*others, ben):
        hand = await member.press(hand, label(club, "acey", "button-bet", amount=50))
    yield Shot("open-full", hand)
    yield Shot("open-full-result", await ana.press(hand, label(club, "acey", "button-repeat")))


async def pot_table(club, stack):
    ana, *others = everyone = people(club, 8)
    lobby = await ana("acey pot", ante="20", rounds=2)
    for member in others:
        lobby = await member.press(lobby, label(club, "acey", "button-join"))
    yield Shot("lobby", lobby)
    first_round = "4c Qd Qh 5s 6s 3s 10h 7d Ac 2c 2d 9c 9d Kd Kh 3d Jd"
    stack(f"{first_round} 4d 8s 5d 8d 3h Js 4h 10s 5h 10c 6h Jh 2h 8h 2s 8c")
    await ana.press(lobby, label(club, "acey", "button-start"))
    yield Shot("pot", await ana("acey bet", amount="20"), POT_TURN)
    yield Shot("pot-ace", await everyone[2]("acey bet", amount="20"), POT_TURN)
    yield Shot("pot-pair", await everyone[3]("acey pass"), POT_TURN)
    yield Shot("pot-called", await everyone[4]("acey call", choice="higher"), POT_TURN)
    for member in everyone[4:] + everyone:
        await member("acey pass")
    yield Shot("pot-end", club.table())


async def red_dog(club, stack):
    stack("4c Qd 9h")
    hand = await club.ana("reddog bet", amount="25")
    yield Shot("reddog", hand)
    yield Shot("reddog-end", await club.ana.press(hand, label(club, "reddog", "button-stand")))


async def blackjack(club, stack):
    with pytest.MonkeyPatch.context() as monkeypatch:
        table = Blackjack(club, monkeypatch)
        yield Shot("blackjack", await table.full_table(), in_the_manual=True)
        yield Shot("blackjack-hint", await club.ana("blackjack hint"))
        yield Shot("blackjack-end", await table.finish_full_table())


async def holdem(club, stack):
    everyone = await full_table(club, stack)
    yield Shot("holdem-full", club.table())
    yield Shot("holdem-waiting", await club.ana("holdem hand"))
    yield Shot("holdem-showdown", await ten_way_showdown(everyone))


async def holdem_hand(club, stack):
    """The tallest hand: Ana is to move on the flop of a later deal, at a full table."""
    everyone = await full_table(club, stack)
    await ten_way_showdown(everyone)
    await club.wait(10)
    for member in (*everyone[4:], *everyone[:3]):
        await member("holdem call")
    await everyone[3]("holdem check")
    await everyone[2]("holdem raise", to="20")
    for member in everyone[3:]:
        await member("holdem call")
    yield Shot("holdem-hand", await club.ana("holdem hand"))


async def holdem_flop(club, stack):
    ana, ben, cy, guillermo, maria = people(club, 5)
    await ana("holdem open")
    for member in (ben, cy, guillermo, maria):
        await member("holdem join")
    stack("2c 7d Jh 10h 9s 9d 3s 8c As Kd Ah Qh 9c")
    await ana("holdem deal")
    for member, verb in ((guillermo, "call"), (maria, "fold"), (ana, "call"), (ben, "fold"), (cy, "check")):
        await member(f"holdem {verb}")
    await cy("holdem raise", to="20")
    await guillermo("holdem raise", to="60")
    yield Shot("holdem-flop", await ana("holdem hand"), in_the_manual=True)
    [ping] = await club.wait(15)
    yield Shot("holdem-ping", ping)


async def holdem_all_in(club, stack):
    everyone = await full_table(club, stack)
    for member in (*everyone[2:], *everyone[:2]):
        await member("holdem raise", to="all")
    yield Shot("holdem-all-in", club.table())


async def holdem_tournament(club, stack):
    everyone = await full_table(club, stack, "holdem tournament")
    yield Shot("holdem-tournament", club.table())
    for member in (*everyone[2:], *everyone[:2]):
        await member("holdem raise", to="all")
    yield Shot("holdem-tournament-end", club.table())


async def holdem_computers(club, stack):
    await club.ana("holdem open", computers=9)
    await club.ana("holdem deal")
    yield Shot("holdem-computers", club.table())


async def holdem_evening(club, stack):
    """Twenty hands at a table of six, by the buttons of Ana's hand alone. Each new set is drawn."""
    ana, ben, *others = people(club, 6)
    chance, drawn = Random(3), set()
    await ana("holdem open")
    for member in (ben, *others):
        await member("holdem join")
    hand = await ana("holdem deal")
    while "#21" not in (hand := Answer(hand.message)):
        verbs = {verb_of(custom_id): name for name, custom_id in hand.buttons.items()}
        if (kind := (*sorted(verbs), "🏆" in hand, "⚠️" in hand, "✅" in str(hand.buttons))) not in drawn:
            drawn.add(kind)
            yield Shot(f"holdem-evening-{len(drawn):02}", hand)
        wanted = [verb for verb, share in HABITS.items() if verb in verbs and chance.random() < share]
        if wanted:
            await ana.press(hand, verbs[wanted[0]])
        elif to_move := [each for each in (ben, *others) if f"▶️ {each.actor.name[:8]}" in hand]:
            move = chance.choices(["call", "fold", "raise"], [6, 3, 1])[0]
            await to_move[0](f"holdem {move}", **{"to": "1/2 pot"} if move == "raise" else {})
            await to_move[0]("holdem call")  # in case that was refused
        else:
            for member in (ben, *others):
                await member("holdem join")  # which tops up whoever is bust
            await club.wait(10)
    history = await ana.press(hand, label(club, "holdem", "past-button"))
    yield Shot("holdem-history", await ana.press(history, label(club, "holdem", "past-earlier")), None)


def verb_of(custom_id):
    kind, *parts = custom_id.split(":")
    return parts[3] if kind == "play" else kind


async def crazy_eights(club, stack):
    ana, *others = people(club, 6)
    await ana("eights open", ante="10")
    for member in others:
        await member("eights join")
    stack("8c 2h 9h Qs Qd 3c 4c 5c 6c 7c 9c 10c Jc Qc Kc 2d 3d 4d 6d 7d 9d 10d Jd 5d Kd 3s 4s 5s 6s 7s 5h")
    await others[0]("eights deal")
    yield Shot("eights-hand", await ana("eights hand"))
    await ana("eights play", card="2h")
    yield Shot("eights", club.table())
    for card in ("9h", "8c", "Qs", "Qd"):
        for member in others:
            await member("eights draw")
            await member("eights pass")
        await ana("eights play", card=card, **{"suit": "spades"} if card == "8c" else {})
    yield Shot("eights-end", club.table())


async def four_in_a_row(club, stack):
    ana, ben = people(club, 2)
    yield Shot("four-challenge", challenge := await ana("four challenge", stake="50"))
    board = await ben.press(challenge, label(club, "four", "button-accept"))
    for turn, column in enumerate("4455176"):
        board = await (ana, ben)[turn % 2].press(board, column)
    yield Shot("four", board, in_the_manual=True)
    yield Shot("four-end", await ana.press(await ben.press(board, "6"), "3"))


async def mouse_and_cats(club, stack):
    ana, ben = people(club, 2)
    for square in ("2 3", "3 4", "4 5"):
        board = await ana("raton move", to=square)
    yield Shot("board", board)
    yield Shot("hint", await ana("raton hint"))
    yield Shot("text", await ana("raton board", style="text"))
    yield Shot("art", await ana("raton board", style="art"), None)
    await ana("raton board", style="emoji")
    yield Shot("loss", loss := await ana("raton resign"))
    yield Shot("review", await ana.press(loss, label(club, "raton", "tool-review")))
    yield Shot("cats", await ana("raton start", side="cats"))
    await ana("raton resign")
    yield Shot("puzzle", await ana("raton puzzle"))
    yield Shot("challenge", challenge := await ana("raton challenge", opponent=ben, stake="50"))
    board = await ben.press(challenge, label(club, "raton", "button-accept"))
    for member in (ana, ben, ana):
        board = await member.press(board, next(iter(board.buttons)))
    yield Shot("duel", board)
    yield Shot("duel-end", await ben("raton resign"))


async def game_night(club, stack):
    ana, *others = everyone = people(club, 10)
    yield Shot("night", await ana("night start", prize="500"))
    for number, (winner, loser) in enumerate(zip(others + others[:3], everyone + others[4:6], strict=True)):
        challenge = await winner("four challenge", opponent=loser, stake=str(20 + 15 * number))
        await loser.press(challenge, label(club, "four", "button-accept"))
        for member in (winner, loser) * 3:
            await member("four drop", column=1)
        await loser("four resign")
    yield Shot("night-standings", await ana("night standings"))
    yield Shot("night-podium", await ana("night end"))
    yield Shot("top", await ana("top"))
    yield Shot("profile", await ana("profile", player=club.ben))
    yield Shot("house-history", await ana("house history", player=club.ben), None)
    yield Shot("house-stats", stats := await ana("house stats"), None)
    yield Shot("house-log", await ana.press(stats, label(club, "four", "log-button")), None)
    yield Shot("night-winners", await ana("night winners"))


async def other_commands(club, stack):
    ana = club.ana
    yield Shot("help", menu := await ana("help"))
    for name in club.host.games:
        page = await ana.press(menu, label(club, name, "title"))
        yield Shot(f"help-{name}", page)
        menu = await ana.press(page, label(club, name, "help-back-button"))
    for command in ("chips history", "house show"):
        yield Shot(command.split()[0], await ana(command), None)


ALL = [
    open_table,
    pot_table,
    red_dog,
    blackjack,
    holdem,
    holdem_hand,
    holdem_flop,
    holdem_all_in,
    holdem_tournament,
    holdem_computers,
    holdem_evening,
    crazy_eights,
    four_in_a_row,
    mouse_and_cats,
    game_night,
    other_commands,
]
