"""Werewolf beyond its scenarios: secrecy, chance, the computers, scores, and what admins and erasure do."""

import re
import time
from collections import Counter
from dataclasses import replace
from functools import partial

import pytest

from bot.chat.table.options import field_of
from bot.check.scenarios import Reading
from bot.check.trial import Trial
from bot.host import nights, privacy
from bot.host.restore import restore_afresh
from bot.host.scores import rankings
from bot.host.seated import load_people
from bot.limits import DAY
from bot.match.context import NOBODY, TIMEOUT, Action
from bot.match.ratings import new_rating, rating_after
from bot.match.step import step
from bot.screens.table import ping_line, private_screen, shared_screen
from bot.store.backup import backup
from bot.store.queries import tables as table_queries
from tests.faults.rig import until
from tests.support.club import Answer
from tests.support.stage import staged, text
from tests.support.werewolf import FIVE, SEVEN, TWENTY, Village, numbered

NINE = {"Ana": "wolf", "Ben": "wolf", "Cy": "seer", "Di": "doctor"}
NINE |= dict.fromkeys(("Ed", "Flo", "Gus", "Hal", "Ida"), "villager")
# Whichever of Ben, Cy, Di and Ed has which role, Hal is saved, Ida is voted out and Gus is killed.
PLAY = """
    Flo> [Ben] ; Gus> [Cy] ; Hal> [Di] ; Ida> [Ed] ; Ben> [Ida] ; Cy> [Ida] ; Flo> /werewolf choose Flo
    Zed> /werewolf choose Ben ; Di> [Ida] ; Ana> [Ida] ; Ed> [Ida]
    Ben> [Cy] ; Cy> [Ben] ; Di> [Ed] ; Ed> [Di] ; Ana> [Nobody] ; Flo> [Ida] ; Gus> [Ben] ; Hal> [Cy]
    :skip 180
    Ben> [Hal] ; Cy> [Hal] ; Di> [Hal] ; Ed> [Hal] ; Ana> [Hal] ; Flo> /werewolf choose Di ; :skip 60
    Ana> [Ida] ; Ben> [Ida] ; Cy> [Ida] ; Ida> [Ed] ; :skip 180
    Ida> /werewolf choose Ben ; Ana> [Gus] ; Flo> [Gus] ; Hal> /werewolf leave ; :skip 60
    Flo> [Ben] ; Zed> /werewolf join ; Gus> /werewolf choose Cy
"""
TABLE_ID = re.compile(r"(?<=werewolf:)\d+")


def all_that_is_sent(game, roles):
    """By person: their answers, each drawing of the table, of their hand and of a ping, and their History."""
    with Trial(game) as trial:
        reading, sent = Reading(trial), {name: [] for name in (*roles, "Zed")}
        gathering = [f"{name}> /werewolf {'open' if name == 'Ana' else 'join'}" for name in roles]
        opening = [*gathering, f":stack {' '.join(roles.values())}", "Ana> /werewolf deal"]
        closing = [f"{name}> /werewolf history" for name in sent]
        for line in (*opening, *re.split(r"\s*[;\n]\s*", PLAY.strip()), *closing):
            seen, (name, is_typed, _) = reading._obey(line), line.partition(">")
            if is_typed:
                sent[name].append(seen.screen)
            if "history" in line:
                turns = [each for each in seen.screen.buttons if each.label == "▶"]
                sent[name] += [trial.press(trial.person(name), each.custom_id).screen for each in turns]
        choose = field_of(game.commands["choose"].options[0])
        for table in (each for each in trial.drawn if each.move_id and each.public.in_play):
            calls = [*table.public.pings, *((player, "your-turn") for player in table.public.awaited)]
            players = {person.name: player for player, person in table.people.items()}
            for name, screens in sent.items():
                own = table.seen_by(players.get(name, 0))
                screens += [shared_screen(table), ping_line(table, calls), private_screen(own, "en-US")]
                screens.append(choose.suggest(own, game.texts("en"), ""))
    return {name: [TABLE_ID.sub("", repr(each)) for each in screens] for name, screens in sent.items()}


@pytest.fixture(scope="module")
def as_dealt(games):
    return all_that_is_sent(games["werewolf"], NINE)


@pytest.mark.long
@pytest.mark.parametrize(("one", "other"), [("Ben", "Ed"), ("Cy", "Ed"), ("Di", "Ed")])
def test_swapping_two_living_players_roles_changes_nothing_that_the_others_are_sent(
    games, as_dealt, one, other
):
    swapped = all_that_is_sent(games["werewolf"], NINE | {one: NINE[other], other: NINE[one]})
    fellow_wolves = {"Ana"} if "wolf" in (NINE[one], NINE[other]) else set()
    assert {name for name in swapped if swapped[name] != as_dealt[name]} == {one, other, *fellow_wolves}
    assert "**Gus** (villager) died" in "".join(swapped["Zed"])


def practice(trial, computers):
    ana = trial.person("Ana")
    trial.send(ana, "werewolf open", {"computers": computers})
    trial.send(ana, "werewolf deal", {})
    return ana


def facts(trial, template):
    return trial.bench.taken[-1].outcome.state.facts.all(template)


@pytest.mark.long
def test_the_bag_has_the_roles_for_the_number_of_players(games):
    wolves = {5: 1, 6: 1, 7: 2, 11: 2, 12: 3, 15: 3, 16: 4, 20: 4}
    with Trial(games["werewolf"]) as trial:
        for seats, count in wolves.items():
            trial.channel_id += 1
            practice(trial, seats - 1)
            doctors = int(seats >= 7)
            wanted = Counter(wolf=count, seer=1, doctor=doctors, villager=seats - count - 1 - doctors)
            assert Counter(role["kind"] for role in facts(trial, "role")) == wanted


@pytest.mark.long
@pytest.mark.parametrize("computers", [8, 19])
def test_computers_alone_finish_the_game_and_play_by_what_they_know(games, computers):
    with Trial(games["werewolf"]) as trial:
        trial.bench.restack(["villager"])
        ana, rounds = practice(trial, computers), 0
        trial.send(ana, "werewolf leave", {})
        while not facts(trial, "finished"):
            roles = {each["player"]: each["kind"] for each in facts(trial, "role")}
            chosen = {each["player"]: each["value"] for each in facts(trial, "chosen")}
            looks = [
                each for each in facts(trial, "deed") if each["role"] == "seer" and each["whom"] in roles
            ]
            found = {each["whom"] for each in looks if each["outcome"] == "wolf"}
            by_wolves = {whom for player, whom in chosen.items() if roles[player] == "wolf"}
            by_the_seer = {whom for player, whom in chosen.items() if roles[player] == "seer"}
            is_night = facts(trial, "phase")[0]["time"] == "night"
            assert chosen.keys() == roles.keys()
            assert "wolf" not in map(roles.get, by_wolves)
            assert len(by_wolves) == 1 or not is_night
            if found and by_the_seer and not is_night:
                assert by_the_seer <= found
            elif len(looks) < len(roles) - 1:
                assert by_the_seer.isdisjoint(each["whom"] for each in looks)
            rounds += 1
            trial.skip(5)
        assert 2 <= rounds < 40
        assert len(facts(trial, "result")) == computers + 1


async def possible_prey(village, tries):
    """The night's end is played again and again with other secrets, and is never saved."""
    host, prey = village.host, set()
    loaded = await table_queries.load_by_table(host.db, village.server, 0, village.table.table_id)
    seated = await load_people(host, host.games["werewolf"], loaded.server, loaded.table)
    for _ in range(tries):
        context = seated.context(host.now(), host.croupier)
        outcome = await seated.run(
            host, partial(step, seated.game, seated.before, Action(TIMEOUT, NOBODY), context)
        )
        prey.add(village.players.index(outcome.state.facts.one("out")["player"]))
    return prey


@pytest.mark.long
async def test_the_wolves_most_chosen_dies_and_a_tie_goes_by_lot(host):
    village = await Village(host, numbered(16)).start(TWENTY[:16])
    await village.time_out()
    await village.time_out()
    await village.choose({0: 10, 1: 11, 2: 11, 3: 12})
    assert await possible_prey(village, tries=6) == {11}
    await village.choose({3: 10})
    assert await possible_prey(village, tries=12) == {10, 11}


async def won_by_the_village(host):
    """The wolves are 0 and 1. Seat 6 is killed on the way."""
    village = await Village(host, numbered(7)).start(SEVEN)
    await village.all_choose(4, 0)
    await village.all_choose(0, 2)
    await village.choose({3: 2})
    await village.all_choose(6, 2, but=[3])
    await village.all_choose(1, 2)
    return village


async def ratings(village):
    board = await rankings.ratings(village.host, village.origin(0), "werewolf")
    return {each.person.user_id - 1: tuple(each.figures.values()) for each in board.leaders}


async def test_the_whole_team_wins_and_partners_take_no_rating_or_point_from_each_other(host):
    await nights.start(host, Village(host, numbered(1)).origin(0), hours=1, prize=0)
    village = await won_by_the_village(host)
    places = {village.players.index(each.player): each.place for each in village.table.public.results}
    assert places == {0: 2, 1: 2, **dict.fromkeys(range(2, 7), 1)}
    new = new_rating()
    winner, loser = rating_after(new, 1, [(2, new)] * 2)[0], rating_after(new, 2, [(1, new)] * 5)[0]
    assert await ratings(village) == {
        seat: (winner, 1, 0) if place == 1 else (loser, 0, 1) for seat, place in places.items()
    }
    _, board = await nights.standings(host, village.origin(0))
    points = {each.person.user_id - 1: next(iter(each.figures.values())) for each in board.leaders}
    assert points == {seat: 2 if place == 1 else 0 for seat, place in places.items()}


@pytest.mark.parametrize("has_voted", [False, True])
async def test_a_wolf_who_gives_up_counts_as_beaten_only_after_a_night_and_a_vote(host, has_voted):
    village = await Village(host, numbered(5)).start(FIVE)
    await village.all_choose(4, 0)
    await village.choose({0: NOBODY} if has_voted else {})
    await village.play(0, "leave")
    assert len(await ratings(village)) == (5 if has_voted else 0)


async def test_a_draw_is_a_win_for_nobody(host):
    village = await Village(host, numbered(5)).start(FIVE)
    for _ in range(3):
        await village.time_out()
        await village.all_choose(NOBODY, NOBODY)
    assert [each.place for each in village.table.public.results] == [0] * 5


async def test_by_night_all_the_living_are_awaited_and_by_day_only_those_who_have_yet_to_vote(host):
    village = await Village(host, numbered(5)).start(FIVE)
    await village.choose({0: 1, 2: 1})
    assert sorted(village.table.public.awaited) == sorted(village.players)
    await village.time_out()
    await village.choose({0: 1, 2: NOBODY})
    assert sorted(map(village.players.index, village.table.public.awaited)) == [1, 3, 4]


async def test_people_can_be_erased_by_night_by_day_and_once_out(host):
    village = await Village(host, numbered(9)).start([*SEVEN, "villager", "villager"])
    await village.choose({0: 8, 8: 0})
    [village.table] = await privacy.forget(host, village.people[8].user_id)
    assert "**Former player** (villager) left" in shared_screen(village.table).text
    await village.all_choose(7, 0)
    await village.choose({1: 2})
    [village.table] = await privacy.forget(host, village.people[1].user_id)
    await village.all_choose(7, 2)
    assert await privacy.forget(host, village.people[7].user_id) == []
    ending = shared_screen(await village.play(0, "leave")).text
    assert "Wolves: **P0**, **Former player**" in ending
    assert ending.count("Former player") == 1 + 3 + 3  # in the news, the roles and the night's story
    assert not re.search("P[178]", ending)


@pytest.mark.parametrize(("players", "is_brief"), [(14, False), (15, True)])
async def test_four_nights_are_told_whole_at_a_table_of_up_to_fourteen(host, players, is_brief):
    roles = [*["wolf"] * 3, "seer", "doctor", *["villager"] * (players - 5)]
    village = await Village(host, numbered(players)).start(roles)
    await village.all_choose(5, 6)
    for prey in (5, 6, 7):
        await village.choose(dict.fromkeys(village.living, NOBODY))
        await village.choose({4: prey + 4})  # the doctor, who may not protect anybody twice running
        await village.all_choose(prey, 8, but=[4])
    for wolf in range(3):
        await village.play(wolf, "leave")
    ending = shared_screen(village.table)
    assert "The village wins" in ending.title
    assert ("see History" in ending.text) == is_brief


@pytest.mark.long
async def test_a_whole_game_by_buttons_with_a_restart_and_the_check_of_its_bag(club, ana, ben, cy):
    everyone = {"Ana": ana, "Ben": ben, "Cy": cy, "Di": club.member("Di"), "Ed": club.member("Ed")}
    lobby = await ana("werewolf open")
    for member in list(everyone.values())[1:]:
        hand = await member.press(club.table(), "Join")
    await member.press(hand, "Start")
    hands = {name: await member.press(club.table(), "My hand") for name, member in everyone.items()}
    roles = {name: re.search(r"You are (?:a|the|the only) (\w+)\.", hands[name].text)[1] for name in hands}
    [wolf] = [name for name, role in roles.items() if role == "wolf"]
    other = next(name for name in roles if name != wolf)
    for _ in ("night", "day"):
        await club.restart()
        for name, member in everyone.items():
            await member.press(Answer(hands[name].message), other if name == wolf else wolf)
    ending = club.table()
    assert "The village wins" in ending
    assert f"Wolf: {wolf}" in Answer(hands[wolf].message)
    club.clock.now += DAY
    seals = await ana.press(await ana.press(ending, "History"), "🔒 Fair?")
    check = await ana.press(seals, "Check the roles")
    assert "✅" in check
    assert check.text.split("```")[1].split() == list(roles.values())
    assert f"`{lobby.text.partition('🔒')[2]}" in check
    assert not re.search("deck|card", check.text, re.IGNORECASE)


@pytest.mark.long
@pytest.mark.parametrize("how", ["close", "season"])
async def test_an_admin_ends_a_game_with_no_result_and_no_role_shown(club, ana, how):
    people = [replace(each, user_id=ana.id) if each.user_id == 1 else each for each in numbered(5)]
    village = await Village(club.host, people, club.guild.id, club.general.id).start(FIVE)
    hand = await ana("werewolf hand")
    answer = await ana(f"house {how}")
    if how == "season":
        await ana.press(answer, "Start season 2")
    await club.wait(1)
    assert await club.open_tables() == []
    assert "closed" in Answer(hand.message)
    assert not [each for each in club.shown() if re.search(r"\b(wolf|seer)", each.text)]
    assert await ratings(village) == {}
    assert (await ana("werewolf verify")).refuses("only a day after its game")


@pytest.mark.long
async def test_a_restore_calls_the_game_off(tmp_path):
    old, new, now = f"sqlite:///{tmp_path}/old.db", f"sqlite:///{tmp_path}/new.db", int(time.time()) + 60
    async with staged(old, now) as stage:
        await stage.slash("Ana", "village", "werewolf open", computers=4)
        await stage.slash("Ana", "village", "werewolf deal")
        await backup(old, tmp_path / "backup.db")
    assert await restore_afresh(tmp_path / "backup.db", new) == 1
    async with staged(new, now, channels=["village"]) as stage:
        await until(lambda: stage.channel("village").messages, "the notice")
        assert "no table" in text(await stage.slash("Ana", "village", "werewolf table"))
