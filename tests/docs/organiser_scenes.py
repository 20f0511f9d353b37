"""Tournaments, planned nights, the house rules, slow games and the first minute."""

from tests.docs.scenes import Shot, people


async def tournament(club, stack):
    everyone = [*people(club, 10), *map(club.member, ("Quim", "Rita", "Sam", "Valentina"))]
    yield Shot(
        "tournament-opened", await club.ana("tournament open", game="holdem", entry="100", starts="2h")
    )
    for member in everyone:
        await member("tournament join")
    await club.wait(0)
    yield Shot("tournament-sign-up", club.table())
    yield Shot("tournament-standings", await club.ana("tournament standings"))
    await club.ana("tournament start")
    for _ in range(2):
        await club.wait(0)
    yield Shot("tournament-round", next(each for each in club.shown() if "🏆" in each))
    while await club.open_tables():
        for table in await club.open_tables():
            for member in everyone[3:] if table.version < 9 else everyone[:0:-1]:
                await member.at(club.handle(table.channel_id))("holdem leave")
        for _ in range(2):
            await club.wait(8)
    yield Shot("tournament-podium", next(each for each in club.shown() if "🏆" in each))


async def organising(club, stack):
    ana, ben, role = club.ana, club.ben, club.guild.create_role("minors")
    await ana("house timezone", zone="Madrid")
    yield Shot("night-planned", await ana("night start", starts="viernes 8pm", weekly=True, prize="500"))
    yield Shot("night-plans", await ana("night end"))
    await ana("house betting", switch="off", role=role)
    await ana("house betting", switch="off", channel=club.general)
    await ana("house game", game="holdem", switch="off", channel=club.general)
    yield Shot("house-rules", await ana("house game", game="blackjack", switch="off"), None)
    for game in ("chess", "four"):
        challenge = await ana(f"{game} challenge", opponent=ben, pace="slow")
        yield Shot(f"slow-{game}", await ben.press(challenge, next(iter(challenge.buttons))), None)
    await ben("generala open")
    await ana("generala join")
    yield Shot("lobby-remove", club.table())
    yield Shot("tables", await ana("tables"))
    yield Shot("house-test", await ana("house test"))


async def forbidden(club, stack):
    ana, ben, cy, role = club.ana, club.ben, club.cy, club.guild.create_role("minors")
    club.env.backend.add_member_role(club.guild.id, cy.id, role.id)
    await ben("generala open", ante="50")
    await ana("tournament open", game="four", entry="100")
    for member in (ana, ben, cy):
        await member("tournament join")
    await ana("house betting", switch="off")
    await club.wait(0)
    yield Shot("tournament-forbidden", next(each for each in club.shown() if "🏆" in each))
    yield Shot("lobby-forbidden", await ben("generala table"))
    await ana("house betting", switch="on")
    await ana("house betting", switch="off", role=role)
    await ana("tournament start")
    for _ in range(2):
        await club.wait(0)
    yield Shot("tournament-turned-away", next(each for each in club.shown() if "🏆" in each))
    yield Shot("table-in-a-thread", await ana("four drop", column=1))


ALL = [tournament, organising, forbidden]
