"""The scenarios in each shipped game's folder."""

import pytest

from bot import shipped
from bot.check.scenarios import read_scenarios, run_scenario, scenario_files
from bot.folder.faults import BrokenGame
from bot.folder.loading import game_folders

SCENARIOS = [
    pytest.param(folder.name, scenario, id=f"{folder.name}/{file.stem}: {scenario.title}")
    for folder in game_folders(shipped("rules"))
    for file in scenario_files(folder)
    for scenario in read_scenarios(file, folder.name)
]


@pytest.mark.parametrize(("name", "scenario"), SCENARIOS)
def test_scenario(games, name, scenario):
    try:
        run_scenario(games[name], scenario)
    except BrokenGame as broken:
        pytest.fail(broken.faults[0].in_full(), pytrace=False)
