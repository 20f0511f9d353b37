"""Dated backups, and the one line for each way in which a backup or a restore goes wrong."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.hosting.commands import command, first_releases, refusal

NOBODY = 65534


@pytest.fixture
def folder():
    first_releases("database", "tapete.db")
    Path("backups").mkdir()
    return Path("backups")


def dated(folder, year):
    return first_releases("backup", folder / f"tapete-{year}0101T000000Z.db")


@contextmanager
def not_root():
    """Root can write anywhere."""
    user = os.geteuid()
    os.setresuid(user or NOBODY, user or NOBODY, user)
    try:
        yield
    finally:
        os.setresuid(user, user, user)


@pytest.mark.long
async def test_the_newest_are_kept_and_only_dated_backups_are_deleted(folder):
    others = {first_releases("backup", folder / name) for name in ("mine.db", "tapete-2001-01-01.db")}
    (notes := folder / "tapete-20010101T000000Z.db").write_text("not a backup")
    (link := folder / "tapete-20020101T000000Z.db").symlink_to("mine.db")
    served, older, newer = (dated(folder, year) for year in (2003, 2004, 2005))

    result = await command("backup", folder, "--keep", 2, TAPETE_DATABASE_URL=f"sqlite:///{served}")

    [new] = set(folder.iterdir()) - others - {notes, link, served, newer}
    assert set(folder.iterdir()) == others | {notes, link, served, newer, new}
    assert result.output == f"Backed up to {new}.\nDeleted {older}.\n"
    assert new.stat().st_mode & 0o777 == 0o600
    assert (await command("restore", new, TAPETE_DATABASE_URL="sqlite:///restored.db")).exit_code == 0
    assert Path("restored.db").stat().st_mode & 0o777 == 0o600


async def test_the_new_backup_stays_though_the_clock_has_gone_back(folder):
    future = dated(folder, 2999)
    await command("backup", folder, "--keep", 1)
    [kept] = folder.iterdir()
    assert kept != future


async def test_the_folder_is_made_and_without_keep_nothing_is_deleted(folder):
    await command("backup", folder / "new", "--keep", 1)
    await command("backup", folder / "new")
    assert len(list((folder / "new").iterdir())) == 2


async def test_a_failed_backup_deletes_nothing(folder):
    before = {dated(folder, year) for year in (2001, 2002)}
    await refusal("backup", folder, "--keep", 1, status=1, TAPETE_DATABASE_URL="sqlite:///typo.db")
    assert set(folder.iterdir()) == before


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("tapete.db", "tapete.db exists already"),
        ("tapete.db --keep 1", "is a file"),
        ("no/x.db", "no folder"),
    ],
)
async def test_a_backup_with_nowhere_to_go(folder, words, cause):
    said = await refusal("backup", *words.split(), status=1)
    assert said.startswith("Cannot back up")
    assert cause in said


@pytest.mark.long
async def test_a_read_only_folder_is_named():
    with tempfile.TemporaryDirectory() as folder:  # pytest's own is closed to other users
        backup = first_releases("backup", Path(folder, "copy.db"))
        await command("audit", TAPETE_DATABASE_URL=f"sqlite:///{backup}")  # imports what nobody may not read
        Path(folder).chmod(0o555)
        os.chdir(folder)
        with not_root():
            for words in (["backup", "new.db"], ["restore", backup], ["migrate"]):
                assert f"cannot write in the folder {folder}" in await refusal(*words, status=1)


@pytest.mark.parametrize("lost_bytes", [1, 7, 4096, 50_000])
async def test_a_backup_that_is_cut_short_is_refused(lost_bytes):
    backup = first_releases("backup", "copy.db")
    backup.write_bytes(backup.read_bytes()[:-lost_bytes])
    assert "cut short" in await refusal("restore", backup, status=1)
    assert not Path("tapete.db").exists()
