import pytest

from tests.support.postgres import Cluster


def pytest_addoption(parser):
    parser.addoption(
        "--postgres", metavar="BIN", help="also test on PostgreSQL, whose programs are in this folder"
    )


def pytest_generate_tests(metafunc):
    """Tests marked `both_databases` get a second run on PostgreSQL, when it is to be had."""
    if metafunc.definition.get_closest_marker("both_databases") and metafunc.config.getoption("postgres"):
        metafunc.parametrize("database_url", ["sqlite", "postgres"], indirect=True)


@pytest.fixture(scope="session")
def postgres(request):
    if not request.config.getoption("postgres"):
        pytest.skip("needs --postgres")
    cluster = Cluster(request.config.getoption("postgres"))
    cluster.start()
    yield cluster
    cluster.remove()


@pytest.fixture
def database_url(request, tmp_path):
    if getattr(request, "param", "sqlite") == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite+aiosqlite:///{tmp_path}/tapete.db"
