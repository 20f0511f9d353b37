"""Werewolf with twenty players, whose names are as long as a table shows them. Ana is one of the wolves."""

from bot.host.core import Person
from bot.match.context import NOBODY
from tests.docs.scenes import Shot
from tests.support.club import Answer
from tests.support.werewolf import TWENTY, Village

LONG_TABLE = 700
SEER, DOCTOR = 4, 5
LONG_NAMES = (
    "Bartholomew the Magnificent, María Dolores, Juan Antonio, Guillermo Paz, Encarnación R, Christopher B, "
    "Maximiliano G, Alexandra Lee, José Manuel V, Inmaculada S, Francisco Javier, Evangelina Ro, "
    "Massimiliano, Constantinos, Ana Belén Gil, Montserrat P, Wolfgang Amadeus, Purificación, Hermenegildo"
)
SHORT_NAMES = "Ben, Cy, Inés, Tomás, Zoe, Wen, Marta, Omar"


def village_of(club, names):
    others = [Person(number, name) for number, name in enumerate(names.split(", "), 1)]
    people = [Person(club.ana.id, "Ana"), *others]
    return Village(club.host, people, club.guild.id, club.general.id, club.locale)


async def night(village, prey, but=()):
    """The seer and the doctor look elsewhere."""
    others = [seat for seat in village.living if seat not in (prey, SEER, DOCTOR)]
    night = village.table.public.facts.one("phase")["number"]
    await village.choose(
        {SEER: others[-1], DOCTOR: others[-1 - night % 2] if night < 3 else SEER + night % 2}
    )
    await village.all_choose(prey, SEER, but=(SEER, DOCTOR, *but))


async def werewolf(club, stack):
    village = await village_of(club, SHORT_NAMES).start(["seer", "wolf", "doctor", "villager", "wolf"])
    await village.all_choose(3, 0)
    await village.all_choose(NOBODY, NOBODY)
    await village.choose({0: 4, 2: 0})
    await village.all_choose(5, 0, but=(0, 2))
    await village.choose({1: 3, 4: 3, 2: 4, 6: 4, 7: 4, 8: NOBODY})
    yield Shot("werewolf", await club.ana("werewolf hand"), in_the_manual=True)


async def werewolf_twenty(club, stack):
    village = village_of(club, LONG_NAMES)

    async def hand(name, tallest=LONG_TABLE):
        return Shot(f"werewolf-{name}", await club.ana("werewolf hand"), tallest)

    await village.gather()
    yield await hand("lobby")
    await village.deal(TWENTY)
    await night(village, 19, but=[18])
    yield await hand("night")
    await village.choose({18: 19})
    await village.choose({seat: seat + 1 for seat in range(19)})
    yield await hand("first-day", LONG_TABLE + 10)  # no two votes agree, and the wolves' names wrap
    await village.choose({19: 0})
    await night(village, 19)
    await village.choose({seat: seat + 1 for seat in range(18)})
    yield await hand("day")
    yield Shot("werewolf-day-table", await club.ana("werewolf table"), LONG_TABLE)
    await village.choose({18: 0})
    for prey, voted in ((18, 17), (16, 1), (15, 14), (13, 2), (12, 11), (10, 3)):
        await night(village, prey)
        await village.all_choose(voted, NOBODY)
    yield await hand("late-night")
    await night(village, 9)
    await village.choose({0: 4, 4: 5, 5: 6, 6: 7, 7: 8})
    yield await hand("late")
    await village.choose({8: 0})
    await night(village, 8)
    await village.all_choose(NOBODY, NOBODY)
    await night(village, 7)
    await village.all_choose(0, NOBODY, but=[0])
    yield Shot("werewolf-long-story", await club.ana("werewolf choose", player="<@5>"), LONG_TABLE)

    # The fullest ending that has its whole story: three wolves stay away, and so do not count.
    village.people.pop()
    await village.start(TWENTY[:-1])
    for prey, absent in ((18, ()), (17, (1, 2, 3)), (16, (0, 1, 2, 3))):
        await night(village, prey, but=(1, 2, 3))
        await village.time_out()
        await village.all_choose(0 if prey == 16 else NOBODY, NOBODY, but=absent)
        if prey == 17:
            await village.time_out()
    await club.ana("werewolf choose", player="<@5>")
    opened = await club.ana("werewolf hand")
    await club.wait(180)
    yield Shot("werewolf-whole-story", Answer(opened.message), LONG_TABLE)


ALL = [werewolf, werewolf_twenty]
