"""What the bot says, before it has the form of a Discord message."""

from dataclasses import dataclass, field

FELT, GOLD, RED = 0x2E7D52, 0xE0A526, 0xC0453A


@dataclass(frozen=True)
class Button:
    label: str
    custom_id: str
    tone: str = "plain"
    """`main`, `plain`, `go` or `danger`."""
    emoji: str | None = None
    disabled: bool = False


@dataclass(frozen=True)
class Menu:
    """Buttons folded into a list, which fills a row. Choosing one is pressing it."""

    placeholder: str
    buttons: list[Button]


Row = list[Button] | Menu


def custom_id(name: str, *args: int | str) -> str:
    """A button carries all that its press needs, so it outlives the process that made it."""
    return ":".join(map(str, (name, *args)))


@dataclass(frozen=True)
class Screen:
    text: str
    title: str = ""
    """With a title it is an embed, without one a plain message."""
    rows: list[Row] = field(default_factory=list)
    footer: str = ""
    colour: int = FELT
    private: bool = False
    lead: str = ""
    """A line above the embed. Mentions ping only here, and only for `pings`."""
    pings: list[int] = field(default_factory=list)
    replaces: bool = False
    """Whether, as the answer to a button, it takes the place of that button's message."""
    ends_the_buttons: bool = False
    """Whether the pressed message's table is gone, so that none of its buttons will work again."""
    file: tuple[str, bytes] | None = None

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.rows for button in (row.buttons if isinstance(row, Menu) else row)]


@dataclass(frozen=True)
class Question:
    """A modal with one field. What is typed there goes to the handler that its id names."""

    title: str
    label: str
    hint: str
    custom_id: str
