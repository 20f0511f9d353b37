"""The lines with which an author steers the playground, such as `:stack`, `:why` and `:reload`."""

import asyncio
import re
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from bot.chat.client import Tapete
from bot.engine import RuleError
from bot.engine.codec import encode
from bot.folder.loading import DECLARATIONS
from bot.folder.source import Construct, read_constructs, rules_in
from bot.games import reload_games
from bot.host import upkeep
from bot.host.core import Host, Refused
from bot.host.replay.report import describe_replay
from bot.host.tables import unattended
from bot.host.wallets import profiles_by_id
from bot.match.game import Game
from bot.match.state import Outcome, Refusal
from bot.playground.terminal.lines import SECONDS, Mistake
from bot.texts import Texts
from bot.workshop.bench import Attempt, Bench, Taken
from bot.workshop.why import explain_rule

MOST_FACTS_LISTED = 12
LONGEST_NAME = 80
LONGEST_REDRAW_SECONDS = 5


class Controls:
    def __init__(self, bench: Bench, client: Tapete, places: Sequence[Path]) -> None:
        self._bench, self._client, self._host, self._places = bench, client, client.host, places
        self._latest: Taken | None = None

    def now(self) -> float:
        return self._bench.now()

    async def obey(self, words: list[str], t: Texts) -> list[str]:
        try:
            return await self._obey(words, t)
        except Refused as refused:
            raise Mistake(t(f"no-{refused.reason}", **refused.values)) from None
        except RuleError as error:
            raise Mistake(str(error)) from None

    def news(self, t: Texts) -> list[str]:
        """What the rules have printed since this was last called, and what has gone wrong with the stack."""
        taken, self._bench.taken = self._bench.taken, []
        self._latest = taken[-1] if taken else self._latest
        lines = [line for each in taken for line in (*each.printed.splitlines(), *_failure(each))]
        try:
            self._bench.require_stack_drawn()
        except Refused as missed:
            lines.append(t(f"no-{missed.reason}", **missed.values))
        return lines

    async def _obey(self, words: list[str], t: Texts) -> list[str]:
        match words:
            case [":stack", *items]:
                self._bench.restack(items)
                tokens = [each for each in self._bench.stack.items if isinstance(each, str)]
                as_tokens = [t("play-stacked-tokens", tokens=", ".join(tokens))] if tokens else []
                return [t("play-stacked", count=len(items)), *as_tokens]
            case [":seed", seed] if seed.isdecimal():
                self._bench.sow(int(seed))
                return []
            case [":skip", seconds] if SECONDS.fullmatch(seconds):
                await self._skip(float(seconds))
                return []
            case [":facts", *templates]:
                return await self._facts(templates, t)
            case [":why", rule]:
                return await self._why(rule, t)
            case [":replay"] | [":replay", "all"]:
                table_id = self._require_a_step().attempt.context.table_id
                report, _ = await describe_replay(self._host.db, self._host.games, table_id, None)
                start = 0 if "all" in words else report.rfind("\nMove ") + 1
                return await self._named(report[start:].splitlines())
            case [":reload"]:
                await self._client.replace_games(reload_games(self._places))
                return [t("play-reloaded"), *await close_unfit_tables(self._host, t)]
        usage = [line for line in t("play-help").splitlines() if line.split()[0] == words[0]]
        raise Mistake(
            t("play-control-usage", usage=" ".join(usage[0].split())) if usage else t("play-unknown-control")
        )

    async def _skip(self, seconds: float) -> None:
        """It stops wherever a night or a tournament is due, as it does at each table's deadline."""
        bench, organiser = self._bench, self._client.organiser
        end = bench.skipped_seconds + seconds
        await organiser.catch_up()
        while (left := end - bench.skipped_seconds) > 0:
            alarm = await upkeep.next_alarm(self._host)
            to_the_alarm = max(alarm - bench.now(), 0) if alarm else left
            await bench.skip(self._host, min(left, to_the_alarm), self._client.announce)
            await organiser.catch_up()
        # Left to the timers, a reminder's new message could come between the two taps of a move.
        await self._client.timers.send_reminders_now()
        if redrawing := list(self._client.keeper.outbox.working.values()):
            await asyncio.wait(redrawing, timeout=LONGEST_REDRAW_SECONDS)

    def _require_a_step(self) -> Taken:
        if self._latest is None:
            raise Refused("step-yet")
        return self._latest

    async def _facts(self, templates: list[str], t: Texts) -> list[str]:
        """Those that the table keeps, or else all of these templates, such as `legal`."""
        latest = self._require_a_step()
        known = {each.name for each in read_constructs(latest.attempt.game.program.files)} | {"legal"}
        if unknown := [name for name in templates if name not in known]:
            raise Refused("such-template", template=unknown[0][:LONGEST_NAME])
        state = latest.outcome.state if isinstance(latest.outcome, Outcome) else latest.attempt.state
        facts = state.facts.only(templates or latest.attempt.game.kept)
        spaced = [encode(each).replace(")(", ") (").replace(" )", ")") for each in facts]
        return await self._named(spaced) or [t("play-no-facts")]

    async def _why(self, name: str, t: Texts) -> list[str]:
        latest = self._require_a_step()
        attempt, outcome = latest.attempt, latest.outcome
        rule = _find_rule(name, attempt.game)
        refused = []
        if isinstance(outcome, Refusal) and outcome.is_error:
            refused = [t("why-refused", message=outcome.message.name)]
        return [*await self._explain(rule, attempt, t), *refused, *_failure(latest)]

    async def _explain(self, rule: Construct, attempt: Attempt, t: Texts) -> list[str]:
        why = await asyncio.to_thread(explain_rule, rule, attempt)
        named: dict[str, int | str] = {"rule": rule.name, "verb": attempt.action.verb}
        if why.firings:
            return [t("why-fired", **named, count=why.firings)]
        if not why.had_the_focus:
            return [t("why-no-focus", **named, module=rule.module)]
        if why.unmatched is None:
            return [t("why-overtaken", **named, other=why.overtaken_by)]
        lines = [t("why-unmatched", **named), f"  {why.unmatched.place}: {why.unmatched}"]
        if template := why.unmatched.template:
            lines.append(t("why-facts", template=template, count=len(why.facts)))
        return await self._named([*lines, *(f"  {each}" for each in why.facts[:MOST_FACTS_LISTED])])

    async def _named(self, lines: list[str]) -> list[str]:
        """With people's names in place of their ids."""
        ids = [wallet.player for wallet in self._require_a_step().attempt.context.wallets]
        names = {str(key): each.name for key, each in (await profiles_by_id(self._host.db, ids)).items()}
        return [re.sub(r"\d+", lambda number: names.get(number[0], number[0]), line) for line in lines]


async def close_unfit_tables(host: Host, t: Texts) -> list[str]:
    return [t("play-table-unfit", game=game) for game in await unattended.close_unfit(host)]


def _rules_of(game: Game) -> dict[str, Construct]:
    return {each.name: each for each in rules_in(game.program.files)}


def _failure(taken: Taken) -> list[str]:
    if not isinstance(taken.outcome, RuleError):
        return []
    game = taken.attempt.game
    rule = _rules_of(game).get(taken.outcome.rule)
    return [f"{rule.place if rule else game.folder / DECLARATIONS}: {taken.outcome}"]


def _find_rule(name: str, game: Game) -> Construct:
    """By its name, or by a part of it that no other has. The game's own rules come before the library's."""
    rules = _rules_of(game)
    holding = [each for each in rules if name in each]
    own = [each for each in holding if rules[each].place.file.parent == game.folder]
    match [name] if name in rules else own or holding:
        case [found]:
            return rules[found]
        case []:
            near = get_close_matches(name, rules, n=3, cutoff=0)
            raise Refused("such-rule", rule=name[:LONGEST_NAME], rules=", ".join(near))
        case several:
            raise Refused("one-rule", rules=", ".join(several[:MOST_FACTS_LISTED]))
