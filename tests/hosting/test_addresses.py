"""Database addresses, as providers hand them out and as people type them."""

from urllib.parse import quote

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.store.address import describe, parse_url
from bot.store.errors import Unusable
from tests.hosting.commands import refusal

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)
SCHEMES = ["postgresql://", "postgres://me:pw@", "postgresql://me@db/x?", "sqlite://", "sqlite:///", ""]
PIECES = [*"@:/?&=#%,[]. \0\ud800é", "%00", "%ff", "::1", "db", "5432", "99999", "host=", "port=", "sslmode="]
MARK = "hunter2"


def driver_arguments(address):
    url = parse_url(address)
    return url.get_dialect()().create_connect_args(url)


@SEEDED
@given(st.sampled_from(SCHEMES), st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text())
@example("postgresql://", ":/" * 50_000 + "@db")  # a pattern that backtracks would take minutes on these
@example("postgresql://", "a:" + "@a" * 50_000)
@example("postgresql://me@", "é" * 50_000)
def test_any_text_is_an_address_that_the_driver_takes_or_is_refused_in_one_line(scheme, rest):
    try:
        driver_arguments(scheme + rest)
        said = describe(parse_url(scheme + rest))
    except Unusable as refused:
        said = str(refused)
    assert said.encode().count(b"\n") == 0


@SEEDED
@given(
    st.lists(st.sampled_from([*"@:/?&=#,[] é", "5432", MARK]), max_size=6).map(
        lambda each: "".join(each) + MARK
    )
)
def test_a_password_is_read_whole_or_refused_and_is_never_shown(password):
    assert parse_url(f"postgresql://me:{quote(password, safe='')}@db/x").password == password
    try:
        url = parse_url(f"postgresql://me:{password}@db/x")
        said, read = describe(url), (url.password, url.query["host"])
    except Unusable as refused:
        said, read = str(refused), None
    assert MARK not in said
    assert read == (password, "db") if read else "%40" in said


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("postgres://me:p@ss@db:6543/x", {"password": "p@ss", "host": "db", "port": 6543}),
        ("postgresql://me:a/b?c#d@db/x", {"password": "a/b?c#d", "database": "x"}),
        ("postgresql+psycopg://me@azure:pw@db/x?ssl=true", {"user": "me@azure", "sslmode": "require"}),
        ("postgresql://me@[::1]:5433/x", {"host": "::1", "port": 5433}),
        ("postgresql://me@one:5433,two/x", {"host": ["one", "two"], "port": [5433, 5432]}),
        ("postgresql:///x?host=/cloudsql/a:b:c&user=me", {"host": "/cloudsql/a:b:c", "user": "me"}),
    ],
)
def test_what_the_driver_is_given(address, expected):
    _, arguments = driver_arguments(address)
    assert {name: arguments.get(name) for name in expected} == expected


@pytest.mark.parametrize(
    ("end", "named"),
    [
        ("/x?sslmode=require&channel_binding=require", "channel_binding"),
        ("/x?pgbouncer=true", "pgbouncer"),
        ("/x?schema=public", "schema"),
        ("/x?sslmode=always", "sslmode"),
        ("/x?sslmode=require&sslrootcert=system", "sslrootcert"),
        ("/x?password=a&hunter2", "%26"),
        ("/x?application_name=a@b", "%40"),
        (":99999/x", "port"),
    ],
)
async def test_what_cannot_be_honoured_is_named(end, named):
    said = await refusal("migrate", status=78, TAPETE_DATABASE_URL=f"postgresql://me:hunter2@127.0.0.1{end}")
    assert named in said
    assert "hunter2" not in said
