"""One CLIPS environment with one game's rules in it.

A call crosses into C once and makes no `Fact` wrapper: each crossing gives up the GIL, and clipspy's
wrappers leak.
"""

import hashlib
import re
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import clips
from clips._clips import ffi, lib

from bot.engine import RuleError
from bot.engine.codec import Slots, decode, encode, listing_function
from bot.engine.stream import WORDS_IN_A_BLOCK, Stream
from bot.facts import Fact, Facts

Function = Callable[..., Iterable[int]]
"""Python offered to the rules: integers in, a multifield of integers out."""
Streams = Callable[[int], Stream]
"""The stream that the rules know by a number."""

Answers = dict[bytes, Facts]
"""By the digest of the call."""

FIRING = re.compile(r"^FIRE +\d+ (\S+): ", re.MULTILINE)
"""In a trace, with the rule's name."""
MOST_ANSWERS = 20_000  # about 6 MB
FOOTER = b"\x01\x02\x03\x04CLIPS".ljust(20, b"\0")

ImageCall = Callable[[bytes], bool]
"""`Bsave` or `Bload`: it takes a file's name, and says whether it worked."""


@dataclass(frozen=True)
class Listing:
    """Templates whose facts the rules can hand over together, with `(listed NAME)`."""

    name: str
    templates: Sequence[str]


RuleSource = Path | str | Listing
"""A file of rules, one construct, or a listing of templates that have been loaded before it."""


def no_streams(number: int) -> Stream:
    raise RuleError("a rule that only describes the table drew a random number")


@dataclass
class _Dealer:
    """What the streams' callback closes over: closing over the environment would keep it alive for ever."""

    streams: Streams = no_streams
    has_dealt: bool = False

    def words(self, stream: int, position: int) -> Iterable[int]:
        self.has_dealt = True
        block, skipped = divmod(position, WORDS_IN_A_BLOCK)
        return self.streams(stream).words(block)[skipped:]


@dataclass
class _Call:
    """One that is under way. It is made in the thread that runs it, and watched from another."""

    thread: int = field(default_factory=threading.get_ident)
    started: float = field(default_factory=time.monotonic)
    worked_before: float | None = None
    """The thread's processor time when the call was first watched. Most calls end before they are."""


class _Console(clips.Router):  # type: ignore[misc]
    """CLIPS prints its errors and carries on, so whatever it prints is collected and checked."""

    def __init__(self) -> None:
        # Below the string router, or each character that CLIPS parses would call `query`.
        super().__init__("console", -10)
        self.printed: list[str] = []
        self.errors: list[str] = []

    def query(self, name: str) -> bool:
        return name in ("stdout", "stderr", "stdwrn")

    def write(self, name: str, message: str) -> None:
        (self.printed if name == "stdout" else self.errors).append(message)


class Environment:
    def __init__(self, rules: Sequence[RuleSource] | bytes, functions: Mapping[str, Function]) -> None:
        """`rules` are loaded in their order, or are another environment's `image`."""
        self.answers: Answers = {}
        self._clips = clips.Environment()
        self._console = _Console()
        self._dealer = _Dealer()
        self._call: _Call | None = None
        self._traces: list[str] | None = None
        for router in (b"python-error-router", b"fileio"):
            lib.DeleteRouter(self._clips._env, router)
        self._clips.add_router(self._console)
        self.evaluate("(set-dynamic-constraint-checking TRUE)")
        self._clips.build("(defmodule MAIN (export ?ALL))")
        for name, function in {**functions, "stream-words": self._dealer.words}.items():
            self._offer(name, function)
        if isinstance(rules, bytes):
            load_image(partial(lib.Bload, self._clips._env), rules)
        else:
            for source in rules:
                self._load(source)

    def image(self) -> bytes:
        return save_image(partial(lib.Bsave, self._clips._env))

    def call(self, function: str, facts: Sequence[Fact] = (), streams: Streams = no_streams) -> Facts:
        """Resets, asserts the facts in their order, and calls a CLIPS function that returns facts as text."""
        self._dealer.streams, self._dealer.has_dealt = streams, False
        self._console.printed.clear()
        asserting = f"(assert {''.join(map(encode, facts))})" if facts else ""
        self._call = _Call()
        try:
            return decode(
                self.evaluate(f"(progn (reset) {asserting} (set-current-module MAIN) ({function}))")
            )
        finally:
            self._call = None
            if self._traces is not None:
                self._traces.append(self.printed)

    def recall(self, function: str, facts: Sequence[Fact] = (), streams: Streams = no_streams) -> Facts:
        """As `call`, but an answer that drew no random number is remembered for the same facts."""
        question = hashlib.blake2b("".join([function, *map(encode, facts)]).encode(), digest_size=16).digest()
        if self._traces is None and (answer := self.answers.get(question)):
            return answer
        answer = self.call(function, facts, streams)
        if len(self.answers) >= MOST_ANSWERS:
            self.answers.clear()
        if not self._dealer.has_dealt:
            self.answers[question] = answer
        return answer

    def trace(self) -> list[str]:
        """From now on, each call adds the rules that it fired and the facts that it changed to this list."""
        self.evaluate("(progn (watch rules) (watch facts))")
        self._traces = []
        return self._traces

    @contextmanager
    def listening(self) -> Iterator[list[str]]:
        """Each call meanwhile adds what it printed to this list."""
        self._traces = []
        try:
            yield self._traces
        finally:
            self._traces = None

    @property
    def printed(self) -> str:
        """What the last call printed, such as the trace that `(watch rules)` asks for."""
        return "".join(self._console.printed)

    def evaluate(self, expression: str) -> str:
        value = ffi.new("CLIPSValue *")
        failed = lib.Eval(self._clips._env, expression.encode(), value)
        self._check(failed, "the rules ran too long and were stopped")
        is_text = value.header.type == clips.common.CLIPSType.STRING
        return str(ffi.string(value.lexemeValue.contents).decode()) if is_text else ""

    def has_worked_for(self, seconds: float) -> bool:
        """Whether a call is under way, and has had that much of the processor. Only Linux is asked."""
        call = self._call
        if call is None or sys.platform != "linux":
            return False
        worked = time.clock_gettime(time.pthread_getcpuclockid(call.thread))
        call.worked_before = call.worked_before or worked
        return worked - call.worked_before > seconds

    def excuse(self, seconds: float) -> None:
        """The process has stood still for this long, which is not the fault of a call that is under way."""
        if call := self._call:
            call.started = min(call.started + seconds, time.monotonic())

    def halt_after(self, seconds: float) -> None:
        """Stops a call that has run this long, even inside a loop. Call it from another thread."""
        call = self._call
        if call and time.monotonic() - call.started >= seconds:
            lib.UDFThrowError(ffi.new("UDFContext *", {"environment": self._clips._env}))

    def require_keyed_random(self) -> None:
        for module in self.evaluate("(implode$ (get-defmodule-list))").split():
            self.evaluate(f"(set-current-module {module})")
            if any(lib.FindDefgeneric(self._clips._env, name) == ffi.NULL for name in (b"random", b"seed")):
                raise RuleError(f"module {module} would get C's rand(): give it (import MAIN ?ALL)")
        self.evaluate("(set-current-module MAIN)")

    def _offer(self, name: str, function: Function) -> None:
        def call(arguments: str) -> str:
            return " ".join([f"{value:d}" for value in function(*map(int, arguments.split()))])

        # One string each way, because clipspy crosses several times for each value.
        self._clips.define_function(call, f"python-{name}")
        self._clips.build(f"(deffunction {name} ($?values) (explode$ (python-{name} (implode$ ?values))))")

    def _load(self, source: RuleSource) -> None:
        """Each source starts in MAIN, whatever module the one before it ended in."""
        if isinstance(source, Path):
            self._check(lib.Load(self._clips._env, bytes(source)), f"{source} cannot be read")
        elif isinstance(source, Listing):
            self._load(listing_function(source.name, {name: self._slots(name) for name in source.templates}))
        else:
            self._check(lib.Build(self._clips._env, source.encode()), f"{source} cannot be built")
        self.evaluate("(set-current-module MAIN)")

    def _slots(self, template: str) -> Slots:
        return {slot.name: slot.multifield for slot in self._clips.find_template(template).slots}

    def _check(self, failed: int, otherwise: str) -> None:
        if failed or self._console.errors:
            raise RuleError(" ".join("".join(self._console.errors).split())[:500] or otherwise)


class ImageError(Exception):
    """The temporary folder is of no use. The rules themselves may be sound."""


def save_image(bsave: ImageCall) -> bytes:
    with _scratch_file() as file:
        image = file.read_bytes() if bsave(bytes(file)) else b""
    # Bsave reports success after a short write, and Bload crashes the process on what it wrote.
    if not image.endswith(FOOTER):
        raise ImageError(f"{tempfile.gettempdir()} did not take the whole file")
    return image


def load_image(bload: ImageCall, image: bytes) -> None:
    with _scratch_file() as file:
        file.write_bytes(image)
        if not bload(bytes(file)):  # on Windows it opens no path with a letter outside ASCII
            raise ImageError(f"CLIPS cannot load {file}")


@contextmanager
def _scratch_file() -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder, "rules.bin")
    except OSError as error:
        raise ImageError(str(error)) from None
