"""A PostgreSQL server set up as a provider's is: with TLS and a password."""

import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
import sqlalchemy as sa

from bot.store.database import Database
from tests.hosting.commands import command, first_releases, refusal
from tests.support.postgres import Cluster


class Provider(Cluster):
    def __init__(self, programs):
        super().__init__(programs)
        data = self._folder / "data"
        self.certificate = data / "server.crt"
        request = "req -x509 -nodes -newkey rsa:2048 -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        files = ["-keyout", data / "server.key", "-out", self.certificate]
        subprocess.run(["openssl", *request.split(), *files], check=True, capture_output=True)
        if self._user:
            shutil.chown(data / "server.key", self._user)
        (data / "postgresql.auto.conf").write_text("ssl = on\nfsync = off\n")
        (data / "pg_hba.conf").write_text("local all all trust\nhostssl all all 127.0.0.1/32 scram-sha-256\n")

    def sql(self, statement):
        self._run("psql", "-h", self._folder, "-p", str(self._port), "-Utapete", "postgres", "-c", statement)

    def address(self, database="postgres"):
        return f"postgresql://tapete:p@ss@127.0.0.1:{self._port}/{database}"


@pytest.fixture(scope="module")
def provider(request):
    if not request.config.getoption("postgres"):
        pytest.skip("needs --postgres")
    provider = Provider(request.config.getoption("postgres"))
    provider.start()
    provider.sql("ALTER USER tapete PASSWORD 'p@ss'")
    yield provider
    provider.remove()


@pytest.mark.parametrize(
    "query",
    [
        "sslmode=require&channel_binding=prefer&connect_timeout=10&keepalives=1&gssencmode=disable",
        "sslmode=verify-full&sslrootcert={certificate}&target_session_attrs=read-write",
        "sslmode=verify-ca&sslrootcert={certificate}",
        "ssl=require&prepared_statement_cache_size=0",
    ],
)
async def test_a_providers_address_connects(provider, query):
    address = f"{provider.address()}?{query.format(certificate=provider.certificate)}"
    result = await command("migrate", TAPETE_DATABASE_URL=address)
    assert result.exit_code == 0, result.output
    assert "p@ss" not in result.output


async def test_settings_for_the_server_reach_it(provider):
    async with Database(f"{provider.address()}?application_name=club&options=-c%20work_mem%3D7MB") as db:
        asked = sa.text("SELECT current_setting('application_name'), current_setting('work_mem')")
        assert list(await db.rows(asked)) == [("club", "7MB")]


@pytest.mark.parametrize("query", ["sslmode=verify-full", "sslrootcert=system"])
async def test_verify_full_trusts_the_systems_certificates_and_no_others(provider, query):
    address = f"{provider.address()}?{query}"
    assert "certificate" in await refusal("migrate", status=78, TAPETE_DATABASE_URL=address)
    trusted = {"SSL_CERT_FILE": str(provider.certificate)}
    assert (await command("migrate", TAPETE_DATABASE_URL=address, **trusted)).exit_code == 0
    misnamed = address.replace("127.0.0.1", "localhost")
    assert "mismatch" in await refusal("migrate", status=78, TAPETE_DATABASE_URL=misnamed, **trusted)


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("channel_binding=require", "channel_binding"),
        ("schema=public", "schema"),
        ("sslmode=always", "sslmode"),
    ],
)
async def test_a_parameter_that_cannot_be_honoured_is_named(provider, query, named):
    said = await refusal("migrate", status=78, TAPETE_DATABASE_URL=f"{provider.address()}?{query}")
    assert (named in said, "p@ss" in said) == (True, False)


@pytest.mark.parametrize(
    "address",
    [
        "postgresql+psycopg://tapete:p%40ss@127.0.0.1:{port}/postgres?ssl=true",
        "postgres://tapete:p@ss@127.0.0.1:{port},127.0.0.1:{port}/postgres",
        "postgresql:///postgres?host={folder}&port={port}&user=tapete",
        "postgresql://?host=127.0.0.1&port={port}&user=tapete&password=p%40ss&dbname=postgres",
    ],
)
async def test_an_address_in_another_form_connects(provider, address):
    async with Database(address.format(port=provider._port, folder=provider._folder)) as db:
        assert list(await db.rows(sa.text("SELECT current_database()"))) == [("postgres",)]


async def test_a_database_that_cannot_hold_every_name_is_refused(provider):
    provider.sql("CREATE DATABASE latin ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0")
    backup = first_releases("backup", "copy.db")
    for words in (["migrate"], ["restore", backup]):
        said = await refusal(*words, status=78, TAPETE_DATABASE_URL=provider.address("latin"))
        assert "encoding is LATIN1" in said


@pytest.mark.both_databases
async def test_text_that_only_sqlite_takes_is_restored(database_url):
    backup = first_releases("backup", "copy.db")
    with closing(sqlite3.connect(backup)) as old, old:
        old.execute("UPDATE players SET name = ?", ["A\0na"])
    result = await command("restore", backup, TAPETE_DATABASE_URL=database_url)
    assert result.exit_code == 0, result.output
    async with Database(database_url) as db:
        rows = await db.rows(sa.text("SELECT name FROM players"))
    assert set(map(tuple, rows)) == {("Ana",)}
