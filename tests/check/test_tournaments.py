import pytest

from bot.check.play import check_game
from bot.folder.faults import BrokenGame
from bot.games import load_folder
from bot.workshop.new import write_game


@pytest.mark.parametrize(
    ("declared", "fault"),
    [
        ("(seats 20)", "at a tournament's table of 20, `join` is refused with no-table-full"),
        ("(seats 4) (verb begin)", "the verb begin, which no command has"),
        ("(seats 4) (verb challenge)", "must have (seats 2)"),
    ],
)
@pytest.mark.long
def test_a_tournament_that_could_not_be_seated_is_a_fault(tmp_path, declared, fault):
    write_game(tmp_path / "pig", None)
    file = tmp_path / "pig" / "game.clp"
    file.write_text(file.read_text().rstrip().removesuffix(")") + f" (tournament {declared}))")
    with pytest.raises(BrokenGame) as broken:
        check_game(load_folder(tmp_path / "pig"), actions=50, seed=0)
    assert fault in " ".join(each.text for each in broken.value.faults)
