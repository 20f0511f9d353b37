"""Chess, for pictures.py."""

from tests.docs.scenes import Shot, label

OPENING = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4 Nc3"


async def chess(club, stack):
    white, black = club.ana, club.member("Guillermo")
    await black.press(await white("chess challenge", stake="50"), label(club, "chess", "button-accept"))
    for turn, move in enumerate(OPENING.split()):
        club.clock.now += turn
        board = await (white, black)[turn % 2]("chess move", to=move)
        if move == "Bb4":
            yield Shot("chess-check", board, in_the_manual=True)
    yield Shot("chess", board)
    yield Shot("chess-picked", await black.press(board, "♗ b4"))
    await black("chess resign")
    yield Shot("chess-history", await white("chess history"))


ALL = [chess]
