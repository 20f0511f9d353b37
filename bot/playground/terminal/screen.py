"""Discord's messages and markup, drawn in a terminal."""

import math
import re
import time
from collections.abc import Callable, Iterator
from itertools import count, repeat

from rich.cells import set_cell_size
from rich.console import Console
from rich.text import Text

from bot.playground.discord.messages import is_private
from bot.playground.discord.world import Channel, Json, text_inputs
from bot.playground.terminal.numbers import Choice, choices_of
from bot.playground.terminal.seat import DIRECT, GROUP, Chair

MARKUP = re.compile(
    r"""
      \\(?P<escaped>[^\w\s]|_)
    | ```(?:\w*\n)?(?P<block>(?s:.+?))\n?```
    | `(?P<code>[^`]+)`
    | ^-\#\ (?P<dim>.+)
    | ^\#{1,3}\ (?P<heading>.+)
    | \*\*(?P<bold>(?:\\.|[^\\])+?)\*\*(?!\*)
    | __(?P<underline>(?:\\.|[^\\])+?)__
    | ~~(?P<strike>.+?)~~
    | (?<!\w)(?P<mark>[*_])(?P<italic>(?!\s)(?:\\.|[^\\\n])+?)(?P=mark)(?!\w)
    | \[(?P<link>(?:\\.|[^\\\[\]])+)\]\(<?https://discord\.com/channels/[^)\s]+\)
    | <a?(?P<emoji>:\w+:)\d+>
    | <(?P<command>/[^:>]+):\d+>
    | <@!?(?P<person>\d+)>
    | <@&(?P<role>\d+)>
    | <\#(?P<channel>\d+)>
    | <t:(?P<time>\d+(?::\w)?)>
    """,
    re.VERBOSE | re.MULTILINE,
)
TIME_FORMATS = {"t": "%H:%M", "T": "%H:%M:%S", "d": "%Y-%m-%d", "D": "%Y-%m-%d"}
UNIT_SECONDS = {"d": 86_400, "h": 3_600, "min": 60, "s": 1}


def aligned(text: str) -> str:
    """Terminals disagree on the width of keycaps and of symbols dressed as emoji: make each two cells."""
    return re.sub("(.)(?:\ufe0f?\u20e3|\ufe0f)", lambda found: set_cell_size(found[1], 2), text)


def place(channel: Channel) -> str:
    if channel.server:
        return f"#{channel.name}"
    return f"({GROUP if channel.is_group else DIRECT})"


def numbered(choice: Choice, number: int | None) -> Text:
    face = choice.option or choice.control
    words = ((face.get("emoji") or {}).get("name"), face.get("label"), face.get("url"))
    label = " ".join(aligned(word).strip() for word in words if word)
    if not (number and choice.pressable):
        return Text(f"[-] {label}", "dim")
    drawn = Text.assemble((f"[{number}]", "bold green"), f" {label}")
    return drawn.append(f" · {face['description']}", "dim") if face.get("description") else drawn


class Display:
    def __init__(self, seat: Chair, console: Console, now: Callable[[], float]) -> None:
        self._seat, self._now = seat, now
        self._console = console
        self._follows_a_message = False

    def note_prompt(self) -> None:
        """A typed line parts the next message from the last, as a blank line does otherwise."""
        self._follows_a_message = False

    def say(self, text: str, style: str = "") -> None:
        self._print(Text(text, style))

    def say_as_it_is(self, line: str, style: str = "yellow") -> None:
        """Unwrapped, so that a path or a fact can be copied."""
        self._console.print(Text(line, style), soft_wrap=True)

    def draw(self, channel: Channel, message: Json, first_number: int | None, edited: bool) -> None:
        """With no first number, its buttons are out of reach."""
        texts = self._seat.texts
        if self._follows_a_message:
            self._console.print()
        self._follows_a_message = True
        if channel is not self._seat.channel:
            self.say(texts("play-elsewhere", place=place(channel)), "dim")
        marks = [texts("play-private", name=self._seat.person.name)] if is_private(message) else []
        if edited:
            marks.append(texts("play-edited"))
        if marks:
            self.say(" ".join(marks), "dim")
        if message["content"]:
            self._print(self.markup(message["content"]))
        for embed in message["embeds"]:
            bar = Text.assemble(("▌", f"#{embed['color']:06x}" if embed.get("color") else "dim"), " ")
            for part in self._embed(embed):
                self._print(part, bar)
        for attachment in message["attachments"]:
            self.say(texts("play-attachment", name=attachment["filename"]), "dim")
            self._console.print(Text(attachment.get("text", "").rstrip()), soft_wrap=True)
        numbers = count(first_number) if first_number else repeat(None)
        for row in message["components"]:
            self._row(
                [each for control in row["components"] for each in choices_of(message, control)], numbers
            )

    def draw_modal(self, modal: Json) -> None:
        bar, text_input = Text("│ ", "dim"), text_inputs(modal)[0]
        self._print(Text(modal["title"], "bold"), bar)
        self._print(Text(text_input["label"]), bar)
        for hint in ("description", "placeholder"):
            if text_input.get(hint):
                self._print(Text(text_input[hint], "dim"), bar)
        self.say(self._seat.texts("play-modal"), "dim")

    def markup(self, source: str) -> Text:
        text, position = Text(), 0
        for found in MARKUP.finditer(source):
            text.append(aligned(source[position : found.start()]))
            kind = str(found.lastgroup)
            text.append(self._element(kind, found[kind]))
            position = found.end()
        return text.append(aligned(source[position:]))

    def _element(self, kind: str, inner: str) -> Text:
        match kind:
            case "escaped" | "block" | "emoji":
                return Text(inner)
            case "code" | "command":
                return Text(inner, "cyan")
            case "link":
                return self.markup(inner)
            case "person":
                person = self._seat.discord.people.get(int(inner))
                return Text(f"@{person.name if person else inner}", "blue")
            case "role":
                role = self._seat.server.roles.get(int(inner))
                return Text(f"@{role.name.removeprefix('@') if role else inner}", "blue")
            case "channel":
                channel = self._seat.discord.channels.get(int(inner))
                return Text(f"#{channel.name if channel else inner}", "blue")
            case "time":
                unix, _, style = inner.partition(":")
                return Text(self._time(int(unix), style))
        text = self.markup(inner)
        text.stylize("bold" if kind == "heading" else kind)
        return text

    def _time(self, unix: int, style: str) -> str:
        if style != "R":
            return time.strftime(TIME_FORMATS.get(style, "%Y-%m-%d %H:%M"), time.localtime(unix))
        ahead = math.ceil(unix - self._now())
        unit = next((unit for unit, size in UNIT_SECONDS.items() if abs(ahead) >= 1.5 * size), "s")
        span = f"{round(abs(ahead) / UNIT_SECONDS[unit])} {unit}"
        return self._seat.texts("play-time-ahead" if ahead > 0 else "play-time-ago", span=span)

    def _embed(self, embed: Json) -> Iterator[Text]:
        if "title" in embed:
            yield self._element("bold", embed["title"])
        if "description" in embed:
            yield self.markup(embed["description"])
        if "footer" in embed:  # Discord reads no markup there
            yield Text(aligned(embed["footer"]["text"]), "dim")

    def _row(self, choices: list[Choice], numbers: Iterator[int | None]) -> None:
        if placeholder := choices[0].control.get("placeholder"):
            self.say(placeholder, "dim")
        one_to_a_line = any(choice.option and choice.option.get("description") for choice in choices)
        line = Text()
        # Disabled buttons use up a number too, so that the others keep theirs.
        for choice, number in zip(choices, numbers, strict=False):
            drawn = numbered(choice, number)
            if line and (one_to_a_line or line.cell_len + drawn.cell_len > self._console.width):
                self._print(line)
                line = Text()
            line.append(drawn).append("  ")
        self._print(line)

    def _print(self, text: Text, margin: Text | None = None) -> None:
        margin = margin or Text()
        for line in text.wrap(self._console, self._console.width - len(margin)):
            line = margin + line
            line.rstrip()
            self._console.print(line, soft_wrap=True)
