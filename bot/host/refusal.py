from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.host.view import View


class Refused(Exception):
    """Nothing changed. The reason names a message, and the details fill it in."""

    def __init__(self, reason: str, view: "View | None" = None, /, **details: object) -> None:
        super().__init__(reason)
        self.reason, self.view, self.details = reason, view, details


class Repeated(Exception):
    """This very interaction has been committed before."""
