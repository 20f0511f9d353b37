"""Generala at a full table: its first turn, one in the middle, its last, and its end."""

from tests.docs.scenes import Shot, people


async def generala(club, stack):
    ana, *others = everyone = people(club, 6)
    await ana("generala open", ante="100")
    for member in others:
        await member("generala join")
    await ana("generala deal", cut="luck")
    for turn in range(60):
        member, name = (
            everyone[turn % 6],
            {0: "generala-first", 27: "generala", 59: "generala-last"}.get(turn),
        )
        table = await member("generala roll")
        if name:
            yield Shot(name, table, in_the_manual=name == "generala")
        points = {box(made): int(text.split()[-1]) for text, made in table.buttons.items() if box(made)}
        table = await member("generala score", box=max(points, key=points.get))
        if turn == 58:
            yield Shot("generala-sheet", table)
    yield Shot("generala-end", table)


def box(custom_id):
    return custom_id.partition(":score:")[2]
