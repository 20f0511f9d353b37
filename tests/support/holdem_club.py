"""Texas Hold'em with a stacked deck, in the club's general channel."""

from tests.support.holdem import DRY_BOARD, PAIRS

LONG_NAMES = ["Maximiliano Fernández", "María Guadalupe", "Bartolomé Quintana", "Inmaculada Ruiz"]
MORE_NAMES = [*LONG_NAMES, "Francisco Javier", "Concepción Mora", "Wenceslao Ortega"]


async def press_verb(member, verb):
    """In whatever language the table is. All but Join are in the player's hand."""
    shown = member.club.table() if verb == "join" else await member("holdem hand")
    [label] = [label for label, made_for in shown.buttons.items() if verb in made_for.split(":")]
    await member.press(shown, label)
    return member.club.table()


async def deal(stack, people, *hands, opening="holdem open", board=DRY_BOARD):
    """The first person opens the table and has the button. The hands go round from the second."""
    first, *others = people
    await first(opening)
    for member in others:
        await press_verb(member, "join")
    stack(" ".join([*(hands or PAIRS[: len(people)]), board]))
    return await press_verb(first, "deal")


async def full_table(club, stack, opening="holdem open"):
    """Ten people before the flop, after a raise and eight calls. Returns them; it is Cy's turn."""
    people = [club.ana, club.ben, club.cy, *map(club.member, MORE_NAMES)]
    await deal(stack, people, opening=opening)
    await people[3]("holdem raise", to="40")
    for member in [*people[4:], *people[:2]]:
        await press_verb(member, "call")
    return people


async def ten_way_showdown(people):
    """Checks the hand of `full_table` down, and returns the table."""
    await press_verb(people[2], "call")
    for member in [*people[1:], people[0]] * 3:
        table = await press_verb(member, "check")
    return table
