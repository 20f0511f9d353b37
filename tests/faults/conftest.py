import pytest
import pytest_asyncio

CHECKING = ("checks", "rig", "scores", "screens", "secrecy", "tournaments", "waiting")
pytest.register_assert_rewrite(*(f"tests.faults.{name}" for name in CHECKING))

from tests.faults.rig import rigged  # noqa: E402


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def sqlite_rig(tmp_path_factory):
    """A process takes seconds to start, so one serves every test until a test ends it."""
    folder = tmp_path_factory.mktemp("faults")
    async with rigged(folder, f"sqlite+aiosqlite:///{folder}/tapete.db") as rig:
        yield rig


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def postgres_rig(tmp_path_factory, postgres):
    async with rigged(tmp_path_factory.mktemp("faults"), postgres.new_database()) as rig:
        yield rig


@pytest.fixture
def shared_rig(request, database_url):
    """Of `database_url` only the kind counts, which lets the `both_databases` marker choose."""
    return request.getfixturevalue("sqlite_rig" if database_url.startswith("sqlite") else "postgres_rig")


@pytest_asyncio.fixture(loop_scope="session")
async def rig(shared_rig):
    """A serving bot with no players, messages or log so far."""
    await shared_rig.reset()
    return shared_rig
