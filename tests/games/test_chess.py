"""Chess on Discord: taps, typing, pictures, History and the house. Its rules have scenarios and a model."""

import re
import time
from dataclasses import replace
from functools import partial

import chess
import pytest

from bot.chat.send.faces import MOST_NODES, OTHER_NODE
from bot.chat.table.spelling import read_move, spellings, without_signs
from bot.check.screens import table_view
from bot.host.core import Refused
from bot.host.restore import restore_afresh
from bot.limits import LONGEST_DESCRIPTION, MOST_ROWS
from bot.match.view import Profile, view
from bot.screens.table import shared_screen
from bot.store.backup import backup
from tests.support.chess import (
    MIDDLE_GAME,
    MOST_MOVES,
    WHITE,
    act,
    between_friends,
    make,
    moves,
    pgn_of,
    read_pgn,
    rules,
    set_up,
    written,
)
from tests.support.stage import staged, text

# The king can go to f1, and no rook can. A rook can go to b1, and the king cannot.
ROOK_OR_KING = "4k3/8/8/8/8/8/8/R3K3 w - -"
PAWN_OR_BISHOP = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - -"
PAWN_ALONE = "4k3/8/8/8/8/2n5/1P6/4K3 w - -"
SIXTEEN_MEN = "4k3/8/8/8/PPPPPPPP/8/8/RNBQKBNR w - -"
TWELVE_PROMOTIONS = "r1r3k1/1P6/8/8/3Q4/8/8/7K w - -"  # and a queen with more moves than a menu takes
TWO_KNIGHTS = "4k3/P7/8/8/8/8/3N4/4K1N1 w - -"


async def tap(member, table, *labels):
    for label in labels:
        table = await member.press(table, label)
    return table


@pytest.fixture
async def board(ana, ben):
    """Ana and Ben have each staked 100 and made two moves."""
    await ben.press(await ana("chess challenge", opponent=ben, stake="100"), "Accept · 100 chips")
    for member, move in [(ana, "f3"), (ben, "e5"), (ana, "g4"), (ben, "a6")]:
        table = await member("chess move", to=move)
    return table


async def chips(*members):
    return [await member.chips() for member in members]


def typed(state, language, words):
    """The move, or the reason for refusing it."""
    game, _ = rules()
    try:
        legal = read_move(view(game, state, WHITE), "move", game.texts(language), words)
    except Refused as refused:
        return refused.reason.removesuffix("-words")
    return written(legal.arguments)


@pytest.mark.parametrize(
    ("fen", "language", "meanings"),
    [
        (chess.STARTING_FEN, "en", dict.fromkeys(["Nf3", "Cf3", "g1f3", "g1 f3", "Ng1-f3", "nf3"], "g1f3")),
        (chess.STARTING_FEN, "es", dict.fromkeys(["Cf3", "Nf3", "cf3", "G1F3"], "g1f3") | {"E4": "e2e4"}),
        (chess.STARTING_FEN, "en", dict.fromkeys(["e5", "Nxf3", "e2e5", "O-O", "Ce4", "ed5"], "illegal")),
        (chess.STARTING_FEN, "en", dict.fromkeys(["", "e9", "horse", "♘f3", "e4" * 3000], "unreadable")),
        (MIDDLE_GAME, "es", {"O-O": "e1g1", "0-0": "e1g1", "o-o-o": "e1c1", "e1g1": "e1g1", "de6": "d5e6"}),
        (ROOK_OR_KING, "en", dict.fromkeys(["Rf1", "rf1", "Rf1+", "R f1", "Re1-f1", "Re1f1!"], "illegal")),
        (ROOK_OR_KING, "es", dict.fromkeys(["Rb1", "rb1", "Rb1+", "R b1", "Ra1-b1", "R1b1"], "illegal")),
        (ROOK_OR_KING, "en", {"Rd1": "a1d1", "rd1": "a1d1", "Td1": "a1d1", "Kd1": "e1d1"}),
        (ROOK_OR_KING, "es", {"Rd1": "e1d1", "rd1": "e1d1", "Td1": "a1d1", "Kd1": "e1d1"}),
        (PAWN_OR_BISHOP, "en", {"Bxc3+": "d2c3", "bxc3+": "b2c3", "BXC3": "ambiguous", "bf4": "d2f4"}),
        (TWO_KNIGHTS, "en", {"cb3": "illegal", "Cb3": "d2b3"}),
        (PAWN_ALONE, "en", {"Bxc3": "illegal", "Bc3": "illegal"}),
        (TWO_KNIGHTS, "en", {"Nf3": "ambiguous", "Ngf3": "g1f3", "N2f3": "d2f3", "a8": "ambiguous"}),
        (TWO_KNIGHTS, "en", {"a8=Q": "a7a8q", "a8N": "a7a8n", "a7a8r": "a7a8r", "a8=K": "unreadable"}),
        (TWO_KNIGHTS, "es", {"a8=D": "a7a8q", "a8=T+": "a7a8r", "a8=Q": "a7a8q"}),
    ],
)
def test_what_typed_words_mean(fen, language, meanings):
    state = set_up(fen)
    assert {words: typed(state, language, words) for words in meanings} == meanings


@pytest.mark.parametrize(("language", "unlike"), [("en", ["bc3"]), ("es", ["de6"])])
def test_every_spelling_looks_like_a_move_so_that_none_falls_to_the_other_language(language, unlike):
    """But for a pawn's capture with no x, which in lower case may be a move of this language's own pieces."""
    game, _ = rules()
    t = game.texts(language)
    fens = (MIDDLE_GAME, TWO_KNIGHTS, PAWN_ALONE)
    legal = [each for fen in fens for each in view(game, set_up(fen), WHITE).legal]
    ways = {way for each in legal if each.spelled for way in spellings(each.spelled, t)}
    fits = partial(re.fullmatch, t("looks-like-move"))
    assert len(ways) > 200
    assert [way for way in ways if not (fits(way) and fits(without_signs(way)))] == unlike


@pytest.mark.parametrize("fen", [MOST_MOVES, SIXTEEN_MEN, TWELVE_PROMOTIONS])
def test_two_taps_reach_every_move_within_discords_rows(fen):
    game, _ = rules()
    state = set_up(fen)
    people = {player: Profile(player, "Ana") for player in state.people}
    table = replace(table_view(game, state, WHITE, "es"), people=people)
    first = shared_screen(table)
    picks = [
        int(each.custom_id.split(":")[-1]) for each in first.buttons if each.custom_id.startswith("pick")
    ]
    seconds = [shared_screen(replace(table, picked=("move", square))) for square in picks]
    played = [each.custom_id.split(":")[-3:] for screen in seconds for each in screen.buttons[:-1]]
    reached = [written(dict(zip(("from", "to", "extra"), map(int, ids), strict=True))) for ids in played]
    assert sorted(reached) == sorted(move.uci() for move in chess.Board(fen).legal_moves)
    assert max(len(screen.rows) for screen in (first, *seconds)) <= MOST_ROWS


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ('Bobby "the] \\Kid\\', "Bobby the] Kid"),
        ("{a} %b; *c*\n[d", "{a} %b; *c*[d"),
        ("Iñaki 将棋 🐴", "Iñaki 将棋 🐴"),
        ("w" * 32, "w" * 32),
    ],
)
def test_no_name_breaks_the_pgn(name, read):
    state = between_friends()
    first = make(state, moves(state)["e2e4"])
    said = [*first.said, *act(first.state, WHITE, "leave").said]
    game = read_pgn(pgn_of(said, (name, "Ben")))
    assert [game.headers[tag] for tag in ("White", "Black", "Result")] == [read, "Ben", "*"]
    assert [move.uci() for move in game.mainline_moves()] == ["e2e4"]


async def test_friends_play_by_taps_and_history_has_each_position_and_the_pgn(ana, ben):
    table = await ben.press(await ana("chess challenge", opponent=ben, stake="100"), "Accept · 100 chips")
    message = table.message.id
    assert (await ben.press(table, "♙ f2")).refuses("whose turn it is")
    table = await tap(ana, table, "♘ b1", "◀ Back", "♙ f2", "♙f3")
    table = await tap(ana, await tap(ben, table, "♙ e7", "♙e5"), "♙ g2", "♙g4")
    table = await tap(ben, table, "♕ d8", "♕h4")
    assert ("🏆 Ben wins\nCheckmate!" in table, table.message.id) == (True, message)
    assert await chips(ana, ben) == [900, 1100]

    start = await ana.press(table, "History")
    assert " 2  P  P  P  P  P  P  P  P " in start
    assert "1. f3 · Ana" in await ana.press(start, "▶")
    [file] = (await ana.press(await ana("chess history"), "PGN file")).message.attachments
    game = read_pgn((await file.read()).decode())
    assert [game.headers[tag] for tag in ("White", "Black", "Result")] == ["Ana", "Ben", "0-1"]
    assert game.end().board().is_checkmate()


@pytest.mark.long
async def test_with_its_pictures_the_fullest_table_is_within_discords_limits(club):
    await club.restart(card_faces=True)
    white, black = club.member("*_" * 16), club.member("_*" * 16)
    await black.press(await white("chess challenge", opponent=black, stake="1000"), "Accept")
    for member, move in [(white, "e4"), (black, "f5"), (white, "Qh5")]:
        await member("chess move", to=move)
    for table in (await white("chess draw"), await white("chess resign"), await white("chess history")):
        drawn = table.raw
        assert drawn.count("<:chess_") == 81
        assert len(drawn) < LONGEST_DESCRIPTION - 81  # should ids gain a digit
        assert len(OTHER_NODE.findall(drawn)) <= MOST_NODES
    marked = re.findall(r"chess_(\w+_on_(?:last|check))", club.table().raw)
    assert marked == ["black_king_on_check", "white_queen_on_last", "empty_on_last"]


@pytest.mark.long
async def test_the_moves_are_suggested_in_the_typists_language(club, board, ana):
    assert await ana.suggestions("chess move", "to", "n") == ["Na3", "Nc3", "Nh3"]
    club.locale = "es-ES"
    assert await ana.suggestions("chess move", "to", "r") == ["Rf2"]


@pytest.mark.long
async def test_the_clocks_survive_a_restart_and_a_win_on_time_counts(club, board, ana, ben):
    await ana("night start")
    await club.restart()
    await club.wait(609)
    assert await chips(ana, ben) == [900, 900]
    await club.wait(1)
    assert await chips(ana, ben) == [900, 1100]
    assert "Ben" in (await ana("night standings")).text.partition("Ana")[0]
    assert "Chess" in await ben("profile")


@pytest.mark.long
async def test_erasure_resigns_and_takes_the_name_out_of_the_pgn(club, board, ana, ben):
    asked = await ana("privacy forget")
    await ana.press(asked, next(iter(asked.buttons)))
    assert await ben.chips() == 1100
    [file] = (await ben.press(await ben("chess history"), "PGN file")).message.attachments
    headers = read_pgn((await file.read()).decode()).headers
    assert (headers["Result"], "Ana" in headers["White"]) == ("0-1", False)


@pytest.mark.long
@pytest.mark.parametrize("command", ["house close", "house season"])
async def test_the_house_can_end_a_game_and_the_stakes_go_back(club, board, ana, ben, command):
    asked = await ana(command)
    if asked.buttons:
        await ana.press(asked, next(iter(asked.buttons)))
    assert (await chips(ana, ben), await club.open_tables()) == ([1000, 1000], [])


@pytest.mark.long
async def test_a_restored_game_carries_on_since_it_has_no_secret(tmp_path):
    old, new, now = f"sqlite:///{tmp_path}/old.db", f"sqlite:///{tmp_path}/new.db", int(time.time()) + 60
    async with staged(old, now) as stage:
        challenge = await stage.slash("Ana", "games", "chess challenge")
        await stage.press("Ben", "games", challenge, "Accept")
        await stage.slash("Ana", "games", "chess move", to="e4")
        await backup(old, tmp_path / "backup.db")
    assert await restore_afresh(tmp_path / "backup.db", new) == 0
    async with staged(new, now, channels=["games"]) as stage:
        assert "1… e5" in text(await stage.slash("Ben", "games", "chess move", to="e5"))
