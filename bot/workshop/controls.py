"""The lines with which an author steers the playground, such as `:stack`, `:why` and `:reload`."""

import asyncio
import re
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from bot.chat.client import Tapete
from bot.engine import RuleError
from bot.engine.codec import encode
from bot.folder.source import Construct, read_constructs
from bot.games import reload_games
from bot.host.core import Refused
from bot.host.replay.report import describe_replay
from bot.host.wallets import profiles_by_id
from bot.match.state import Outcome
from bot.playground.terminal.lines import SECONDS, Mistake
from bot.texts import Texts
from bot.workshop.bench import Bench, Taken
from bot.workshop.why import explain_rule

MOST_FACTS_LISTED = 12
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
        lines = [line for each in taken for line in each.printed.splitlines()]
        try:
            self._bench.require_stack_drawn()
        except Refused as missed:
            lines.append(t(f"no-{missed.reason}", **missed.values))
        return lines

    async def _obey(self, words: list[str], t: Texts) -> list[str]:
        match words:
            case [":stack", *items]:
                self._bench.restack(items)
                return [t("play-stacked", count=len(items))]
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
            case [":replay"]:
                table_id = self._require_a_step().attempt.context.table_id
                report, _ = await describe_replay(self._host.db, self._host.games, table_id, None)
                return await self._named(report.splitlines())
            case [":reload"]:
                await self._client.replace_games(reload_games(self._places))
                return [t("play-reloaded")]
        raise Mistake(t("play-unknown-control"))

    async def _skip(self, seconds: float) -> None:
        await self._bench.skip(self._host, seconds, self._client.announce)
        if redrawing := list(self._client.keeper.outbox.working.values()):
            await asyncio.wait(redrawing, timeout=LONGEST_REDRAW_SECONDS)

    def _require_a_step(self) -> Taken:
        if self._latest is None:
            raise Refused("step-yet")
        return self._latest

    async def _facts(self, templates: list[str], t: Texts) -> list[str]:
        """Those that the table keeps, or else all of these templates, such as `legal`."""
        latest = self._require_a_step()
        state = latest.outcome.state if isinstance(latest.outcome, Outcome) else latest.attempt.state
        facts = state.facts.only(templates or latest.attempt.game.kept)
        return await self._named(
            [encode(each).replace(")(", ") (").replace(" )", ")") for each in facts]
        ) or [t("play-no-facts")]

    async def _why(self, name: str, t: Texts) -> list[str]:
        attempt = self._require_a_step().attempt
        rule = _find_rule(name, read_constructs(attempt.game.program.files))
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


def _find_rule(name: str, constructs: list[Construct]) -> Construct:
    """By its name, or by a part of it that no other has."""
    rules = {each.name: each for each in constructs if each.kind == "defrule"}
    holding = [each for each in rules if name in each]
    if name in rules or len(holding) == 1:
        return rules.get(name) or rules[holding[0]]
    near = holding[:3] or get_close_matches(name, rules, n=3, cutoff=0)
    raise Refused("such-rule", rule=name[:80], rules=", ".join(near))
