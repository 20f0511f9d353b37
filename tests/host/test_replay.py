"""`tapete replay`: what it shows, what it keeps back, and which changes to the database it notices."""

import re
from dataclasses import replace

import pytest

from bot.host.replay.report import describe_replay
from bot.host.tables.unattended import TableKey, close_without_rules, time_out
from bot.limits import DAY
from bot.store.change import Change
from bot.store.queries import tables as table_queries
from bot.store.queries import wallets as wallet_queries
from bot.store.schema import moves, tables, transfers
from tests.support.desk import SERVER, play

WITHHELD = "rules and facts are withheld"


async def replay(host, table_id, games=None):
    return await describe_replay(host.db, host.games if games is None else games, table_id, host.now())


def by_move(report):
    return re.split(r"^(?=Move \d+:)", report, flags=re.MULTILINE)[1:]


def with_newer_rules(host, game):
    return {game: replace(host.games[game], version=host.games[game].version + 1)}


@pytest.fixture
async def red_dog(host, stack):
    """The id of a table at which a bet of 10 was raised a second later, and lost."""
    stack("2c Kd As")
    table_id = (await play(host, 1, "reddog", "bet", amount=10)).table_id
    host.clock.now += 1
    await play(host, 1, "reddog", "raise")
    return table_id


@pytest.fixture
async def tamper(host):
    """Runs a statement. The ledger is put back afterwards, for the audit that ends each test."""
    kept = []

    async def run(statement):
        kept.extend(row._asdict() for row in await host.db.rows(transfers.select()))
        await host.db.execute(statement)

    yield run
    await host.db.execute(transfers.delete(), *(transfers.insert().values(row) for row in kept))


async def test_each_move_is_shown_with_its_inputs_rules_facts_and_chips(host, red_dog):
    report, same = await replay(host, red_dog)
    bet, raised = by_move(report)
    assert same
    assert re.search(r"given \(request \(verb bet\).*\(amount 10\)", bet)
    assert "rule  stake-first-then-turn-two-cards-up" in bet
    assert "fact (hand" in bet
    assert re.search(r"chips 10 from \d+ to escrow \(bet\)", bet)
    assert "chips 20 from escrow to house (loss)" in raised
    assert report.endswith("The replay matches what was stored.")


async def test_the_computers_reasoning_is_shown_after_the_move_that_it_answers(host):
    table_id = (await play(host, 1, "raton", "move", to=23)).table_id
    report, same = await replay(host, table_id)
    fired = re.findall("rule  (play-a-legal-move|play-the-best-proposal)", report)
    assert (same, fired) == (True, ["play-a-legal-move", "play-the-best-proposal", "play-a-legal-move"])


async def test_a_closing_pays_the_claims(host, stack):
    stack("2c Kd")
    table_id = (await play(host, 1, "reddog", "bet", amount=10)).table_id
    change = Change(host.now())
    await close_without_rules(host.db, change, [await table_queries.table_by_id(host.db, table_id)], "admin")
    await host.db.commit(change)
    for games in (host.games, {}):
        report, same = await replay(host, table_id, games)
        assert same
        assert re.search(r"chips 10 from escrow to \d+ \(closed\)", by_move(report)[-1])


async def test_a_table_that_is_not_there_is_no_match(host):
    assert await replay(host, 7) == ("There is no table 7; a finished one is pruned after a while.", False)


CHANGES = {
    "the rules answer differently": moves.update().values(digest=""),
    "the ledger holds other transfers": transfers.update().filter_by(reason="bet").values(reason="ante"),
    "ends differently": tables.update().values(facts=[]),
    "does not hold each once": moves.delete().filter_by(number=1),
}


@pytest.mark.parametrize("complaint", CHANGES)
async def test_a_change_to_what_was_stored_is_noticed(host, red_dog, tamper, complaint):
    await tamper(CHANGES[complaint])
    report, same = await replay(host, red_dog)
    assert not same
    assert complaint in report


async def test_the_replay_stops_at_a_move_that_the_rules_refuse(host, red_dog):
    [bet, _] = await table_queries.moves_at(host.db, red_dog)
    too_much = [{**each, "amount": 5000} if each["is"] == "request" else each for each in bet.inputs]
    await host.db.execute(moves.update().filter_by(id=bet.id).values(inputs=too_much))
    report, same = await replay(host, red_dog)
    [only] = by_move(report)
    assert not same
    assert "DIFFERS: the rules refuse this move" in only


async def test_only_the_hand_in_play_is_withheld(host, red_dog, stack):
    stack("3c Qd 5h")
    await play(host, 1, "reddog", "bet", amount=30)
    report, same = await replay(host, red_dog)
    assert same
    assert [WITHHELD in move for move in by_move(report)] == [False, False, True]
    live = by_move(report)[-1]
    assert "(amount 30)" in live
    assert "chips 30 from" in live
    assert not re.search("rule  |fact ", live)


async def play_a_card_of_eights(host):
    """Returns the table's id, once somebody has played."""
    await play(host, 1, "eights", "open")
    await play(host, 2, "eights", "join")
    shown = await play(host, 1, "eights", "deal")
    users = {
        player.id: player.user_id
        for user in (1, 2)
        for player in await wallet_queries.players_of_user(host.db, user)
    }
    while True:
        user = users[shown.public.to_move]
        own = (await play(host, user, "eights", "look")).own
        move = min(own.legal, key=lambda legal: ["play", "draw", "pass", legal.verb].index(legal.verb))
        suit = {"suit": "clubs"} if move.verb == "play" else {}
        shown = await play(host, user, "eights", move.verb, **{**suit, **move.arguments})
        if move.verb == "play":
            return shown.table_id


def tells_of_cards(report):
    return bool(re.search(r"\(pile \(name|\(card \d|\(zone ", report))


async def test_hidden_hands_stay_withheld_for_a_day_after_the_game(host):
    table_id = await play_a_card_of_eights(host)
    report, same = await replay(host, table_id)
    assert (same, tells_of_cards(report.partition("Move 3")[2])) == (True, False)
    assert "rule  join-the-lobby" in report

    await play(host, 2, "eights", "leave")
    ended = host.now()
    host.clock.now = ended + DAY - 1
    for games in (host.games, with_newer_rules(host, "eights"), {}):
        report, same = await replay(host, table_id, games)
        assert (same, tells_of_cards(report.partition("Move 3")[2])) == (True, False)

    host.clock.now = ended + DAY
    await time_out(host, TableKey(SERVER, 1, table_id))
    report, same = await replay(host, table_id)
    assert (same, WITHHELD in report) == (True, False)
    assert "(pile (name hand)" in report
    assert re.search(r"given \(request \(verb play\).*\(card \d", report)


async def test_hidden_hands_from_no_sealed_source_are_withheld_while_the_table_is_open(host):
    table_id = (await play(host, 1, "raton", "move", to=23)).table_id
    games = {"raton": replace(host.games["raton"], hidden_hands=True)}
    report, _ = await replay(host, table_id, games)
    assert (WITHHELD in report, "(to 23)" in report) == (True, False)
    await play(host, 1, "raton", "leave")
    report, _ = await replay(host, table_id, games)
    assert (WITHHELD in report, "(to 23)" in report) == (False, True)


@pytest.mark.parametrize("why", ["have changed since", "are no longer installed"])
async def test_moves_of_other_rules_are_shown_with_their_chips_and_not_run(host, red_dog, why):
    games = with_newer_rules(host, "reddog") if "changed" in why else {}
    report, same = await replay(host, red_dog, games)
    bet, raised = by_move(report)
    assert same
    assert f"The rules of reddog {why}" in report
    assert "rule  " not in report
    assert re.findall(r"chips (\d+) from", bet) == ["10"]
    assert re.findall(r"chips (\d+) from", raised) == ["10", "20"]


AT_THE_TABLE = transfers.c.game == "reddog"
LEDGER_CHANGES = {
    "does not add up to the escrow": transfers.delete().filter_by(reason="loss"),
    "does not lead to the wallet": transfers.update().where(AT_THE_TABLE).values(chips=transfers.c.chips * 2),
    "does not end at the balance": transfers.delete().where(AT_THE_TABLE, transfers.c.at % 2 == 1),
    "no move can have made": transfers.update().filter_by(reason="loss").values(at=5),
    "a transfer that no move": transfers.update().filter_by(reason="loss").values(target=99),
}


@pytest.mark.parametrize("complaint", LEDGER_CHANGES)
async def test_a_changed_ledger_is_noticed_without_the_rules(host, red_dog, tamper, complaint):
    await tamper(LEDGER_CHANGES[complaint])
    report, same = await replay(host, red_dog, {})
    assert not same
    assert complaint in report
