"""Discord's messages and markup, drawn in a terminal."""

import math
import re
import time
from collections.abc import Iterator

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from bot.playground.messages import is_private
from bot.playground.seat import Seat, pressable
from bot.playground.world import Channel, Json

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
    | <(?P<command>/[^:>]+):\d+>
    | <@!?(?P<person>\d+)>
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
    return f"#{channel.name}" if channel.server else "(dm)"


class Screen:
    def __init__(self, seat: Seat, console: Console) -> None:
        self._seat = seat
        self._console = console

    def say(self, text: str, style: str = "") -> None:
        self._print(Text(text, style))

    def draw(self, channel: Channel, message: Json, first_number: int = 1) -> None:
        texts = self._seat.texts
        if channel is not self._seat.channel:
            self.say(texts("play-elsewhere", place=place(channel)), "dim")
        if is_private(message):
            name = message["interaction_metadata"]["user"]["username"]
            self.say(texts("play-private", name=name), "dim")
        if message["content"]:
            self._print(self.markup(message["content"]))
        for embed in message["embeds"]:
            bar = Text.assemble(("▌", f"#{embed['color']:06x}" if embed.get("color") else "dim"), " ")
            for part in self._embed(embed):
                self._print(part, bar)
        for attachment in message["attachments"]:
            self.say(texts("play-attachment", name=attachment["filename"]), "dim")
            self._console.print(Text(attachment.get("text", "").rstrip()), soft_wrap=True)
        self._buttons(message["components"], first_number)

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
            case "escaped" | "block":
                return Text(inner)
            case "code" | "command":
                return Text(inner, "cyan")
            case "person":
                person = self._seat.discord.people.get(int(inner))
                return Text(f"@{person.name if person else inner}", "blue")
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
        ahead = math.ceil(unix - time.time())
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

    def _buttons(self, rows: list[Json], first_number: int) -> None:
        number = first_number - 1
        for row in rows:
            line = Text()
            for button in row["components"]:
                # Disabled buttons keep their place, so that the others keep their numbers.
                number += 1
                words = ((button.get("emoji") or {}).get("name"), button.get("label"), button.get("url"))
                label = " ".join(aligned(word).strip() for word in words if word)
                if line and cell_len(f"{line}[{number}] {label}") > self._console.width:
                    self._print(line)
                    line = Text()
                if pressable(button):
                    line.append(f"[{number}]", "bold green").append(f" {label}  ")
                else:
                    line.append(f"[-] {label}  ", "dim")
            self._print(line)

    def _print(self, text: Text, margin: Text | None = None) -> None:
        margin = margin or Text()
        for line in text.wrap(self._console, self._console.width - len(margin)):
            line = margin + line
            line.rstrip()
            self._console.print(line, soft_wrap=True)
