"""The scenarios in a game's `tests` folder: what people type, and what they should then see.

docs/game-folders.md describes the form.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from bot.check.trial import RulesFailed, Seen, Trial
from bot.folder.faults import BrokenGame, Fault, Place, read_text
from bot.folder.source import files_in
from bot.host.core import Person, Refused
from bot.match.game import Game
from bot.playground.terminal.lines import (
    LABEL,
    LOCALES,
    NEXT_LABEL,
    SECONDS,
    TYPIST,
    Mistake,
    bare,
    names_button,
)
from bot.playground.terminal.options import find_command, read_options
from bot.screens.screen import Button, Screen, picked_together
from bot.texts import ENGLISH, BrokenText, Texts
from bot.workshop.new import renamed

FOLDER = "tests"
WALLET = re.compile(r"(\S+) +(\d[\d,]*\d|\d)")
MARKUP = re.compile(r"\\(.)|\*\*|```|`|^(?:-#|#+) ", re.MULTILINE)
STAMP = re.compile(r"<(@|t:)(\d+)(?::R)?>")


@dataclass(frozen=True)
class Line:
    place: Place
    text: str
    expected: list["Line"] = field(default_factory=list)
    """The indented lines under it."""


@dataclass(frozen=True)
class Scenario:
    place: Place
    title: str
    lines: list[Line]


class Differs(Exception):
    """What was seen is not what the line says."""


def scenario_files(folder: Path) -> list[Path]:
    return files_in(folder / FOLDER, ".txt")


def read_scenarios(file: Path, game: str) -> list[Scenario]:
    """The lines above the first heading begin each of them. With no heading, those lines are the scenario."""
    opening: list[Line] = []
    scenarios: list[Scenario] = []
    lines = opening
    for number, text in enumerate(renamed(read_text(file), game).splitlines(), 1):
        line = Line(Place(file, number), text.strip())
        if not line.text or line.text.startswith(";"):
            continue
        if text.startswith("#"):
            lines = []
            scenarios.append(Scenario(line.place, line.text.lstrip("# "), lines))
        elif not text[0].isspace():
            lines.append(line)
        elif lines:
            lines[-1].expected.append(line)
        else:
            raise BrokenGame(
                Fault(line.place, "an indented line says what is seen, so it must follow a move")
            )
    scenarios = scenarios or [Scenario(Place(file), file.stem, [])]
    for each in scenarios:
        if not any(line.expected for line in each.lines or opening):
            raise BrokenGame(Fault(each.place, "this scenario expects nothing: indent what should be seen"))
    return [Scenario(each.place, each.title, [*opening, *each.lines]) for each in scenarios]


def run_scenario(game: Game, scenario: Scenario) -> None:
    """Raises `BrokenGame` at the first line that cannot be done, or that differs from what is seen."""
    with Trial(game) as trial:
        reading = Reading(trial)
        for line in scenario.lines:
            reading.follow(line)


class Reading:
    """One scenario under way. It stands in for the playground's seat."""

    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._name = "Ana"
        self._channels = ["general"]
        self._seen = Seen(Screen(""))
        self._replies: dict[str, Screen] = {}
        """The latest answer to each person, if it was no table."""

    def follow(self, line: Line) -> None:
        at = line
        try:
            self._seen = self._obey(line.text) or Seen(self._seen.screen)
            self._trial.bench.require_stack_drawn()
            if self._seen.refusal and not any(each.text.startswith("refused:") for each in line.expected):
                raise Differs("this was refused")
            rest = bare(self._shown())
            for at in line.expected:
                rest = self._expect(at.text, rest)
        except Differs as difference:
            raise BrokenGame(Fault(at.place, str(difference), self._shown())) from None
        except Refused as refused:
            raise BrokenGame(
                Fault(at.place, Texts(ENGLISH)(f"no-{refused.reason}", **refused.values))
            ) from None
        except (Mistake, RulesFailed, BrokenText) as error:
            raise BrokenGame(Fault(at.place, str(error))) from None

    # What is typed

    def mistake(self, key: str, **values: str | int) -> Mistake:
        return Mistake(Texts(ENGLISH)(key, **values))

    def find_person(self, word: str) -> Person:
        name = word.removeprefix("@").capitalize()
        if not name[:1].isalpha():
            raise self.mistake("play-bad-person", value=word)
        return self._trial.person(name)

    def find_channel(self, word: str) -> int:
        name = word.removeprefix("#").lower()
        if name not in self._channels:
            self._channels.append(name)
        return self._channels.index(name) + 1

    def _obey(self, text: str) -> Seen | None:
        if typist := TYPIST.match(text):
            self._name, text = self.find_person(typist["name"]).name, typist["rest"]
        if text.startswith(":"):
            return self._control(text)
        person, tables_drawn = self.find_person(self._name), len(self._trial.drawn)
        if text.startswith("/"):
            commands = {name: each.command for name, each in self._trial.commands.items()}
            command, options = find_command(self, commands, text)
            seen = self._trial.send(person, command.name, read_options(self, command, options))
        elif pressed := LABEL.fullmatch(text.removeprefix("late ")):
            find = self._earlier_button if text.startswith("late ") else self._button
            picked: list[Button] = []
            for label in NEXT_LABEL.split(pressed["label"]):
                picked.append(find(person, label, picked))
            together = picked_together([each.custom_id for each in picked])
            seen = self._press(person, replace(picked[0], custom_id=together), pressed["typed"])
        else:
            raise Mistake(
                "this is no /command, [button] or :control; if it is what should be seen, indent it"
            )
        self._replies[self._name] = seen.screen if len(self._trial.drawn) == tables_drawn else Screen("")
        return seen

    def _control(self, text: str) -> Seen | None:
        trial = self._trial
        match text.split():
            case [":as", name]:
                self._name = self.find_person(name).name
            case [":in", name]:
                trial.channel_id = self.find_channel(name)
            case [":lang", language] if language in LOCALES:
                trial.locale = LOCALES[language]
            case [":seed", seed] if seed.isdecimal():
                trial.bench.sow(int(seed))
            case [":stack", *items]:
                trial.bench.restack(items)
            case [":skip", seconds] if SECONDS.fullmatch(seconds):
                return Seen(trial.skip(float(seconds)) or Screen("(nothing changed)"))
            case _:
                raise Mistake("try :as NAME, :in CHANNEL, :lang CODE, :seed N, :stack ITEMS or :skip SECONDS")
        return None

    def _press(self, person: Person, button: Button, typed: str) -> Seen:
        seen = self._trial.press(person, button.custom_id)
        if typed and not seen.question:
            raise Mistake(f"[{button.label}] asks for nothing, so “{typed}” cannot be typed")
        return self._trial.press(person, seen.question.custom_id, typed) if typed and seen.question else seen

    def _within_reach(self, person: Person) -> list[Button]:
        reply = self._replies.get(person.name, Screen(""))
        on_tables = (self._trial.buttons(person, table) for table in self._trial.tables_for(person))
        return [*reply.buttons, *(button for buttons in on_tables for button in buttons)]

    def _further_up(self, person: Person) -> list[Button]:
        """Under public answers to others, and on the channel's earlier tables as they were left."""
        trial = self._trial
        tables = {each.table_id: each for each in trial.drawn if each.channel_id == trial.channel_id}
        buttons = [
            button for reply in self._replies.values() if not reply.private for button in reply.buttons
        ]
        return buttons + [
            button for each in reversed(tables.values()) for button in trial.buttons(person, each)
        ]

    def _button(self, person: Person, label: str, picked: list[Button]) -> Button:
        buttons = [each for each in self._within_reach(person) if each not in picked]
        if found := _labelled(buttons, label) or (not picked and _labelled(self._further_up(person), label)):
            return found
        others = " ".join(dict.fromkeys(f"[{each.label}]" for each in buttons)) or "none"
        raise Mistake(f"{person.name} has no button [{label}], and these instead: {others}")

    def _earlier_button(self, person: Person, label: str, picked: list[Button]) -> Button:
        """As on a phone that has not caught up."""
        current = {button.custom_id for button in (*self._within_reach(person), *picked)}
        for table in reversed(self._trial.drawn):
            gone = [each for each in self._trial.buttons(person, table) if each.custom_id not in current]
            if found := _labelled(gone, label):
                return found
        raise Mistake(f"{person.name} has had no button [{label}] that has changed since")

    # What is seen

    def _expect(self, text: str, rest: str) -> str:
        """`rest` is the screen after what earlier lines have found. Returns what is left of it."""
        whole, (kind, _, wanted) = bare(self._shown()), text.partition(":")
        wanted = wanted.strip()
        match kind:
            case "not":
                _require(_end_of(wanted, whole) is None, f"“{wanted}” should not be seen")
            case "buttons":
                _require(
                    bare(wanted) == bare(self._buttons_shown()), f"the buttons should be {wanted or 'none'}"
                )
            case "chips":
                self._expect_chips(wanted)
            case "refused":
                _require(self._seen.refusal, "this should have been refused")
                _require(not wanted or _end_of(wanted, whole), f"the refusal should say “{wanted}”")
            case _:
                end = _end_of(text, rest)
                is_above = _end_of(text, whole)
                _require(end, f"“{text}” should be seen{' below the line before' if is_above else ''}")
                return rest[end:]
        return rest

    def _expect_chips(self, wallets: str) -> None:
        if not WALLET.search(wallets) or WALLET.sub("", wallets).strip(", "):
            raise Mistake("write the wallets as in “chips: Ana 990, Ben 1,010”")
        for name, written in WALLET.findall(wallets):
            chips = self._trial.chips(self.find_person(name))
            _require(
                chips == int(written.replace(",", "")), f"{name} should have {written} chips, not {chips:,}"
            )

    def _shown(self) -> str:
        screen = self._seen.screen
        parts = [screen.lead, screen.title, screen.text, screen.footer, self._buttons_shown()]
        unmarked = MARKUP.sub(lambda found: found[1] or "", "\n".join(filter(None, parts)))
        return STAMP.sub(self._spelled_out, unmarked)

    def _buttons_shown(self) -> str:
        return " ".join(f"[{each.label}]" for each in self._seen.screen.buttons)

    def _spelled_out(self, stamp: re.Match[str]) -> str:
        if stamp[1] == "t:":
            return f"in {int(stamp[2]) - self._trial.host.now()} s"
        names = {person.user_id: name for name, person in self._trial.people.items()}
        return f"@{names[int(stamp[2])]}"


def _labelled(buttons: list[Button], label: str) -> Button | None:
    exact = (each for each in buttons if bare(each.label) == bare(label))
    return next(exact, None) or next((each for each in buttons if names_button(label, each.label)), None)


def _end_of(text: str, screen: str) -> int | None:
    """Where the text first ends. It is never found in a longer word or number, as 20 would be in 200."""
    found = re.search(rf"(?!(?<=\w)\w)(?<!\d[,.]){re.escape(bare(text))}(?!(?<=\w)\w|[,.]\d)", screen)
    return found.end() if found else None


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Differs(otherwise)


def scenario_faults(game: Game) -> Iterator[Fault | None]:
    """For each of the game's scenarios, its fault if it has one."""
    for file in scenario_files(game.folder):
        try:
            scenarios = read_scenarios(file, game.name)
        except BrokenGame as broken:
            yield broken.faults[0]
            continue
        for scenario in scenarios:
            try:
                run_scenario(game, scenario)
                yield None
            except BrokenGame as broken:
                yield broken.faults[0]
