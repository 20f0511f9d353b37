import pytest

from tests.support.scores import Track, race


@pytest.fixture(scope="session")
def race_game(tmp_path_factory):
    return race(tmp_path_factory.mktemp("games") / "race", rated="shown")


@pytest.fixture
def track(host, race_game):
    return Track(host, race_game)
