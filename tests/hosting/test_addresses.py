"""Database addresses, as providers hand them out and as people type them."""

from urllib.parse import quote, unquote, urlsplit

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.store.connect import describe, parse_url
from bot.store.errors import Unusable
from tests.hosting.commands import refusal

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)
SCHEMES = ["postgresql://", "postgres://me:pw@", "postgresql://me@db/x?", "sqlite://", "sqlite:///", ""]
PIECES = [*"@:/?&=#%,[]. \0\ud800é", "%00", "%ff", "::1", "db", "5432", "99999", "host=", "port=", "sslmode="]
MARK = "hunter2"


def password_and_host(url):
    address = urlsplit(f"//{url.query['place']}")
    return unquote(address.password), address.hostname


@pytest.mark.long
@SEEDED
@given(st.sampled_from(SCHEMES), st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text())
@example("postgresql://", ":/" * 50_000 + "@db")  # a pattern that backtracks would take minutes on these
@example("postgresql://", "a:" + "@a" * 50_000)
@example("postgresql://me@", "é" * 50_000)
def test_any_text_is_described_or_refused_in_one_line(scheme, rest):
    try:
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
    assert password_and_host(parse_url(f"postgresql://me:{quote(password, safe='')}@db/x"))[0] == password
    try:
        url = parse_url(f"postgresql://me:{password}@db/x")
        said, read = describe(url), password_and_host(url)
    except Unusable as refused:
        said, read = str(refused), None
    assert MARK not in said
    assert read == (password, "db") if read else "%40" in said


@pytest.mark.parametrize("address", ["me:hunter2@127.0.0.1/x?application_name=a@b", "me:hunter2/x"])
async def test_an_address_that_could_give_its_password_away_is_refused(address):
    said = await refusal("migrate", status=78, TAPETE_DATABASE_URL=f"postgresql://{address}")
    assert ("%40" in said, "hunter2" in said) == (True, False)
