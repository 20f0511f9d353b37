"""Long lists, a page at a time."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.host.refusal import Refused

PAGE = 10
# A page costs as much as all the pages before it.
MOST_PAGES = 100

Item = TypeVar("Item")


@dataclass(frozen=True)
class Page(Generic[Item]):
    number: int
    """The first is 0."""
    items: list[Item]
    has_more: bool


def rows_before(page: int) -> int:
    if page >= MOST_PAGES:
        raise Refused("outdated")
    return page * PAGE


def page_of(number: int, items: list[Item]) -> Page[Item]:
    """`items` start at that page, and have one more than fits if another follows."""
    return Page(number, items[:PAGE], len(items) > PAGE and number + 1 < MOST_PAGES)
