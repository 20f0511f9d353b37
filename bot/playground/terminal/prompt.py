"""The prompt: each line is a slash command, a button's number, a modal's answer or a change of seat."""

import asyncio
import re
import signal
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol

from prompt_toolkit import PromptSession
from prompt_toolkit.patch_stdout import patch_stdout
from rich.console import Console

from bot.playground.discord.messages import Exchange, NothingSent
from bot.playground.discord.standin import StandIn
from bot.playground.discord.world import Json, text_inputs
from bot.playground.terminal.completions import Completions
from bot.playground.terminal.feed import Feed
from bot.playground.terminal.lines import LABEL, LOCALES, NEXT_LABEL, SECONDS, TYPIST, Mistake, names_button
from bot.playground.terminal.numbers import Choice, Numbers, choices
from bot.playground.terminal.screen import Display, place
from bot.playground.terminal.seat import Chair
from bot.texts import Texts

PIPE_COLUMNS = 100
PIPE_HASTE = 1_000  # a script outruns people, and a message held back by a limit would miss its place
LONGEST_INPUT = 4_000


class Tools(Protocol):
    """What an author can ask of the bot behind the stand-in."""

    def now(self) -> float: ...

    async def obey(self, words: list[str], t: Texts) -> list[str]: ...

    def news(self, t: Texts) -> list[str]: ...


async def play(discord: StandIn, tools: Tools) -> None:
    """Play until the input ends, or the player types :quit or presses Ctrl-C or Ctrl-D."""
    playing = asyncio.create_task(Terminal(discord, tools).run())
    loop = asyncio.get_running_loop()
    # Ctrl-C is a key at the prompt but a signal elsewhere; both end the game and spare the caller.
    previous = signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(playing.cancel))
    try:
        await asyncio.wait([playing])
        if not playing.cancelled():
            playing.result()
    finally:
        playing.cancel()
        signal.signal(signal.SIGINT, previous)


class Terminal:
    def __init__(self, discord: StandIn, tools: Tools) -> None:
        self._discord, self._tools = discord, tools
        self._seat = Chair(discord)
        self._interactive = sys.stdin.isatty()
        console = Console() if self._interactive else Console(color_system=None, width=PIPE_COLUMNS)
        self._screen = Display(self._seat, console, tools.now)
        self._numbers = Numbers()
        self._feed = Feed(self._seat, self._screen, self._numbers)
        self._modal: tuple[Json, Json | None] | None = None  # the open one, and the message that opened it

    async def run(self) -> None:
        await self._discord.ready()
        self._screen.say(self._seat.texts("play-greeting"))
        self._discord.messages.watchers.append(self._feed.receive)
        try:
            if self._interactive:
                session = PromptSession[str](
                    self._prompt,
                    completer=Completions(self._seat),
                    complete_while_typing=False,
                    interrupt_exception=EOFError,
                )
                with patch_stdout(raw=True):
                    await self._loop(lambda: session.prompt_async(handle_sigint=False))
            else:
                self._discord.rate_limits.hasten(PIPE_HASTE)
                await self._loop(self._read_pipe)
        finally:
            self._discord.messages.watchers.remove(self._feed.receive)
            self._feed.draw_arrivals()

    def _prompt(self) -> str:
        return f"\n{self._seat.person.name} {place(self._seat.channel)}> "

    async def _read_pipe(self) -> str:
        line = await asyncio.to_thread(sys.stdin.readline)
        if not line:
            raise EOFError
        # PowerShell starts a pipe with UTF-8's byte-order mark, which other encodings read as three letters.
        line = re.sub(r"^(\ufeff|[^\x00-\x7f]{3}(?=[/:]))", "", line)
        if line.strip() or self._modal:
            self._screen.say(self._prompt() + line.strip())
        return line

    async def _loop(self, read: Callable[[], Awaitable[str]]) -> None:
        with suppress(EOFError):
            while (line := (typed := await read()).strip()) != ":quit":
                if typed[:1].isspace() and not (
                    self._modal or line.startswith(("/", ":")) or line.isdecimal()
                ):
                    continue  # what a pasted scenario expects
                self._screen.note_prompt()
                try:
                    await self._obey(line)
                except Mistake as mistake:
                    self._screen.say_as_it_is(str(mistake), "red")
                self._tell_news()

    def _tell_news(self) -> None:
        for line in self._tools.news(self._seat.texts):
            self._screen.say_as_it_is(line)

    async def _obey(self, line: str) -> None:
        if not self._modal and (typist := TYPIST.match(line)):
            line = typist["rest"]
            if self._seat.find_person(typist["name"]) is not self._seat.person:
                await self._control(f":as {typist['name']}", is_shown=not line.startswith(("/", "[")))
        if self._modal and (not line or line.startswith(("/", ":"))):
            self._modal = None
            self._screen.say(self._seat.texts("play-modal-cancelled"), "dim")
        if self._modal:
            await self._submit(*self._modal, line)
        elif line.startswith(":"):
            await self._control(line)
        elif line.startswith("/"):
            await self._send_command(line)
        elif line.replace(" ", "").isdecimal():
            await self._press(*map(self._find_choice, dict.fromkeys(line.split())))
        elif pressed := LABEL.fullmatch(line):
            picked: list[Choice] = []
            for label in NEXT_LABEL.split(pressed["label"]):
                picked.append(self._find_label(label, picked))
            await self._press(*picked)
            if self._modal and pressed["typed"]:
                await self._submit(*self._modal, pressed["typed"])
        elif line and not line.startswith(("#", ";")):  # which are a scenario's titles and comments
            raise self._seat.mistake("play-unknown-line")

    async def _control(self, line: str, is_shown: bool = True) -> None:
        seat = self._seat
        self._feed.draw_arrivals()  # they came for the seat as it is now
        match line.split():
            case [":as", name] if not seat.find_person(name).bot:
                seat.person = seat.find_person(name)
            case [":in", *name] if name:
                seat.go_to(" ".join(name))
            case [":role", *name] if name:
                self._screen.say(seat.toggle_role(" ".join(name)), "dim")
            case [":skip", seconds] if SECONDS.fullmatch(seconds):
                await self._use_a_tool(line)
                # Only now, since what fell due during those seconds would have found the tokens alive.
                self._discord.skip(float(seconds))
            case [":lang", language] if language in LOCALES:
                seat.person.locale = seat.server.locale = LOCALES[language]
            case [":wait", seconds] if SECONDS.fullmatch(seconds):
                await asyncio.sleep(float(seconds))
            case [":help"]:
                self._screen.say(seat.texts("play-help"))
            case _:
                await self._use_a_tool(line)
        if not is_shown:
            self._numbers.clear()  # which may be of the last person's hand
        elif line.startswith((":as", ":in")):
            self._feed.catch_up()

    async def _use_a_tool(self, line: str) -> None:
        self._tell_news()  # of any time-out meanwhile, which is then the latest step
        for said in await self._tools.obey(line.split(), self._seat.texts):
            self._screen.say_as_it_is(said)
        await self._feed.draw_answer(None)

    async def _send_command(self, line: str) -> None:
        seat = self._seat
        command, text = seat.find_command(line)
        options = seat.read_options(command, text)
        await self._show_answer(self._discord.slash(seat.person, seat.channel, command.name, **options))

    async def _press(self, choice: Choice, *more: Choice) -> None:
        seat, control = self._seat, choice.control
        press = seat.person, seat.channel, choice.message, control["custom_id"]
        values = [each.option["value"] for each in (choice, *more) if each.option and each.control == control]
        fewest, most = control.get("min_values", 1), control.get("max_values", 1)
        if (more and len(values) <= len(more)) or not fewest <= 1 + len(more) <= most:
            raise seat.mistake("play-bad-picks", least=fewest, most=most)
        if values:
            await self._show_answer(self._discord.choose(*press, *values), choice.message)
        else:
            await self._show_answer(self._discord.click(*press), choice.message)

    def _find_choice(self, number: str) -> Choice:
        if choice := self._numbers.pressable().get(number):
            return choice
        # A private question that is now over may have taken some of the table's numbers.
        if not self._numbers.start_at_one():
            self._feed.catch_up()
        if numbers := self._numbers.pressable():
            raise self._seat.mistake("play-bad-button", numbers=", ".join(numbers))
        raise self._seat.mistake("play-no-buttons")

    def _find_label(self, label: str, picked: list[Choice]) -> Choice:
        on_the_board = (choice for message in self._seat.board() for choice in choices(message))
        within_reach = [
            *self._numbers.pressable().values(),
            *(each for each in on_the_board if each.pressable),
        ]
        for choice in within_reach:
            is_picked = any(
                (each.option or each.control) == (choice.option or choice.control) for each in picked
            )
            if names_button(label, choice.label) and not is_picked:
                return choice
        labels = " ".join(dict.fromkeys(f"[{choice.label}]" for choice in within_reach))
        if labels:
            raise self._seat.mistake("play-bad-button", numbers=labels)
        raise self._seat.mistake("play-no-buttons")

    async def _submit(self, modal: Json, pressed: Json | None, text: str) -> None:
        seat, text_input = self._seat, text_inputs(modal)[0]
        least, most = text_input.get("min_length") or 1, text_input.get("max_length") or LONGEST_INPUT
        if not least <= len(text) <= most:
            raise seat.mistake("play-bad-length", name=text_input["label"], least=least, most=most)
        self._modal = None
        await self._show_answer(self._discord.submit(seat.person, seat.channel, modal, text, pressed))

    async def _show_answer(self, sending: Awaitable[Exchange], pressed: Json | None = None) -> None:
        self._feed.expect_an_answer()
        try:
            answer = await (await sending).answer()
        except TimeoutError:
            await self._feed.draw_answer(None)
            raise self._seat.mistake("play-no-answer") from None
        except NothingSent:
            await self._feed.draw_answer(None)
            raise self._seat.mistake("play-already-chosen") from None
        is_modal = "custom_id" in answer
        await self._feed.draw_answer(None if is_modal else answer)
        if is_modal:
            self._modal = answer, pressed
            self._screen.draw_modal(answer)
