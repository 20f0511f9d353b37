"""A plugin that fails a run of the whole suite if no test has fired one of the shipped rules."""

import re
from pathlib import Path

import pytest

from bot import shipped
from bot.engine.environment import Environment
from bot.engine.program import Program


class RuleCoverage:
    def __init__(self):
        files = shipped("rules").resolve().rglob("*.clp")
        self._rules = {
            file: re.findall(r"\(defrule (?:[\w-]+::)?(\S+)", file.read_text("utf-8")) for file in files
        }
        self.unfired = {(file, name) for file, names in self._rules.items() for name in names}

    def pytest_testnodedown(self, node):
        """Each of xdist's workers has seen only its own tests."""
        still_unfired = getattr(node, "workeroutput", {}).get("unfired")
        if still_unfired is not None:
            self.unfired &= {(Path(file), name) for file, name in still_unfired}

    def pytest_sessionfinish(self, session):
        config = session.config
        if hasattr(config, "workeroutput"):
            config.workeroutput["unfired"] = [(str(file), name) for file, name in self.unfired]
        elif self.unfired and _is_whole_suite(config) and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
            for file, name in sorted(self.unfired):
                config.get_terminal_writer().line(f"\nFAILED: no test fires {name}, in {file}", red=True)

    def install(self, monkeypatch):
        build, call, trace = Program.build, Environment.call, Environment.trace

        def build_watched(program):
            environment = build(program)
            files = [file.resolve() for file in program.files]
            own = {name: file for file in files for name in self._rules.get(file, [])}
            in_modules = environment.evaluate("(implode$ (get-defrule-list *))").split()
            by_name = {rule.partition("::")[2]: rule for rule in in_modules}
            environment.watched = {(own[name], name): by_name[name] for name in own}
            _switch(environment, "watch", environment.watched.values())
            return environment

        def call_watched(environment, *arguments):
            watched = getattr(environment, "watched", {})
            # Tracing is slow, so a rule is traced only until it has been seen.
            _switch(environment, "unwatch", [watched.pop(rule) for rule in watched.keys() - self.unfired])
            answer = call(environment, *arguments)
            fired = set(re.findall(r"FIRE +\d+ ([^:]+):", environment.printed))
            self.unfired -= {(file, name) for file, name in watched if name in fired}
            return answer

        def trace_every_rule(environment):
            environment.watched = {}  # so that none is switched off
            return trace(environment)

        monkeypatch.setattr(Environment, "trace", trace_every_rule)
        monkeypatch.setattr(Program, "build", build_watched)
        monkeypatch.setattr(Environment, "call", call_watched)


def _is_whole_suite(config):
    is_narrowed = config.option.keyword or config.option.markexpr or config.option.collectonly
    return config.args_source is pytest.Config.ArgsSource.TESTPATHS and not is_narrowed


def _switch(environment, verb, rules):
    if rules:
        environment.evaluate(f"({verb} rules {' '.join(rules)})")
