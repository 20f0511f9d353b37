"""Whatever a game's rules do wrong, nothing of it is committed, and no chips are stuck."""

from dataclasses import replace

import pytest

from bot.engine import RuleError
from bot.games import load_folder
from bot.host.core import Refused
from bot.host.tables import unattended
from bot.store.queries import tables as table_queries
from tests.support.desk import SERVER, balance, everything, play

pytestmark = pytest.mark.both_databases

# Each verb, what its rule does, and what the error then says.
CHEATS = {
    "pocket": ("(move-chips escrow house 1 loss)", "claims do not add up"),
    "bypass": ("(move-chips house ?player 1 win)", "round the escrow"),
    "stranger": ("(move-chips escrow 7 1 win)", "not at the table"),
    "invent": ("(assert (seat (player 7)))", "not at the table"),
    "overdraw": (
        "(move-chips ?player escrow 5000 bet) (move-chips escrow house 5000 loss)",
        "more than they",
    ),
    "overflow": ("(settle ?player 0 (* 5000000000 5000000000))", "absurd amount"),
    "linger": ("(sweep-away deadline)", "no deadline"),
    "abscond": ("(assert (finished))", "chips in escrow"),
    "rig": ("(assert (seat (player computer-1))) (collect ?player 1 bet)", "with a computer"),
    "twice": (
        "(assert (result (player ?player) (place 1)) (result (player ?player) (place 2)))",
        "two results",
    ),
    "shuffle": ("(seal-pile bag 1 2)", "does not declare"),
    "meddle": ("(assert (meddling))", "only being described"),
    "promise": ("(assert (promising))", "no command declares"),
}
# These two go through `funcall`, which no reading of the source can follow.
RULES = """
(defrule offer-everything (offer) (verb ?verb) => (assert (legal (verb ?verb) (button no))))
(defrule stake ?action <- (action (verb stake) (player ?player))
  => (retract ?action) (collect ?player 10 bet) (time-out-in 5) (assert (seat (player ?player))))
(defrule break-on-time-out (action (verb timeout)) => (div 1 0))
(defrule take-early (request (verb early) (player ?player)) => (funcall (sym-cat col lect) ?player 1 bet))
(defrule meddle-in-the-report (report) (meddling) => (funcall (sym-cat next -stage)))
(defrule promise-too-much (offer) (promising) => (assert (legal (verb (sym-cat un known)))))
"""
OFFERED = ["stake", "early", "idle", *CHEATS]


@pytest.fixture(scope="module")
def cheat(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cheat", numbered=False)
    commands = " ".join(f"(command (verb {verb}) (name none))" for verb in [*OFFERED, "whistle"])
    (folder / "game.clp").write_text(f"(deffacts cheat (game (format 1)) {commands})")
    rules = [
        f"(defrule {verb} ?action <- (action (verb {verb}) (player ?player)) => (retract ?action) {does})"
        for verb, (does, _) in CHEATS.items()
    ]
    verbs = " ".join(f"(verb {verb})" for verb in OFFERED)
    (folder / "rules.clp").write_text("\n".join([f"(deffacts verbs {verbs})", RULES, *rules]))
    (folder / "en.ftl").write_text("title = Cheat\nsummary = Cheats\nhelp = None\nrule-book = None\n")
    return load_folder(folder)


@pytest.fixture
def cheating(host, cheat):
    return replace(host, games={"cheat": cheat})


async def test_rules_that_break_the_contract_commit_nothing(cheating):
    await play(cheating, 1, "cheat", "stake")
    before = await everything(cheating.db)
    causes = {verb: cause for verb, (_, cause) in CHEATS.items()}
    causes |= {"early": "a request rule moved chips", "idle": "no rule played"}
    for verb, cause in causes.items():
        with pytest.raises(RuleError, match=cause):
            await play(cheating, 1, "cheat", verb)
        assert await everything(cheating.db) == before


async def test_an_action_that_is_not_legal_is_refused_with_no_rule_of_the_games_own(cheating):
    with pytest.raises(Refused, match="not-now"):
        await play(cheating, 1, "cheat", "whistle")


async def test_a_table_whose_time_out_fails_or_whose_game_is_gone_is_closed_and_paid_out(host, cheating):
    for user, release, why in ((1, cheating, "fault"), (2, host, "update")):
        await play(cheating, user, "cheat", "stake")
        host.clock.now += 5
        [due] = await unattended.due(host, (1, [0]), 10)
        await unattended.time_out(release, due)
        assert await balance(host, user) == 1000
        assert await table_queries.open_tables(host.db, SERVER) == []
        notice = await unattended.time_out(release, due)
        assert (notice.why, [person.user_id for person, _ in notice.shares]) == (why, [user])
