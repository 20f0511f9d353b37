"""`tapete setup`, in a process of its own, against the stand-in."""

import asyncio
import os
import pty
import socket
import stat
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from aiohttp import web
from PIL import Image, ImageChops

from bot.chat.startup import PERMISSIONS
from bot.cli.application import DESCRIPTION, ICON
from bot.playground.discord.standin import StandIn
from bot.playground.discord.weather import too_many_requests
from bot.playground.discord.world import BOT, respond
from tests.hosting.proxy import proxy_to
from tests.support.process import TAPETE, environment, tapete
from tools.draw_icon import picture

ENV = Path(".env")
INVITE = f"client_id={BOT.id}&scope=bot+applications.commands&permissions={PERMISSIONS.value}\n"


class Rig:
    def __init__(self):
        self.stand_in = StandIn(middlewares=[self._watch])
        self.token, self.settings = self.stand_in.token, self.stand_in.portal.settings
        self.edits = []
        self.refusal = None

    @web.middleware
    async def _watch(self, request, handler):
        if request.method == "GET":
            return await handler(request)
        self.edits.append(await request.json())
        return await handler(request) if self.refusal is None else self.refusal

    async def set_up(self, status=0, **variables):
        variables = {"TAPETE_API_URL": self.stand_in.api_url, "TAPETE_LOG_LEVEL": "debug"} | variables
        result = await tapete(Path(), "setup", **variables)
        assert (result.returncode, result.stderr.count("\n")) == (status, int(status != 0)), result.stderr
        assert self.token not in result.stdout + result.stderr
        return result.stderr or result.stdout

    @asynccontextmanager
    async def in_a_terminal(self):
        ours, theirs = pty.openpty()
        process = await asyncio.create_subprocess_exec(
            *TAPETE,
            "setup",
            env=environment(TAPETE_API_URL=self.stand_in.api_url),
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            start_new_session=True,  # or it would ask in the terminal that runs the tests
        )
        os.close(theirs)
        terminal = Terminal(ours, process)
        with os.fdopen(ours, "rb", 0) as screen:
            protocol = asyncio.StreamReaderProtocol(terminal.screen)
            transport, _ = await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, screen)
            try:
                async with asyncio.timeout(60):
                    yield terminal
            finally:
                transport.close()
                if process.returncode is None:
                    process.kill()
                await process.wait()


class Terminal:
    def __init__(self, keys, process):
        self._keys, self.process = keys, process
        self.screen = asyncio.StreamReader()

    async def shown_until(self, text):
        return (await self.screen.readuntil(text.encode())).decode()

    def type(self, line):
        os.write(self._keys, f"{line}\n".encode())


@pytest.fixture
async def rig():
    rig = Rig()
    async with rig.stand_in:
        yield rig


@pytest.mark.long
async def test_a_new_application_is_set_up_once(rig):
    said = await rig.set_up(DISCORD_TOKEN=rig.token)
    application = rig.stand_in.portal.application
    for_servers = {"scopes": ["applications.commands", "bot"], "permissions": PERMISSIONS.value}
    assert application["integration_types_config"] == {
        "0": {"oauth2_install_params": for_servers},
        "1": {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": 0}},
    }
    assert (application["install_params"], application["description"]) == (for_servers, DESCRIPTION)
    assert application["icon"]
    for part in ("View Channel", "Create Public Threads", "Public Bot is on", "Privacy Policy URL", INVITE):
        assert part in said
    written = ENV.stat()
    assert (ENV.read_text(), stat.S_IMODE(written.st_mode)) == (f"DISCORD_TOKEN={rig.token}\n", 0o600)

    again = await rig.set_up()
    assert "nothing to change" in again
    assert INVITE in again
    assert (len(rig.edits), ENV.stat().st_mtime_ns) == (1, written.st_mtime_ns)


@pytest.mark.long
async def test_in_a_terminal_a_stale_token_is_replaced_unseen_and_only_after_a_yes(rig):
    ENV.write_text("DISCORD_TOKEN=stale\nOTHER=1\n")
    async with rig.in_a_terminal() as terminal:
        assert "The token in .env was rejected" in await terminal.shown_until("shown): ")
        terminal.type(rig.token)
        shown = await terminal.shown_until("[Y/n]")
        assert "save the token" in shown
        assert (rig.edits, "stale" in ENV.read_text()) == ([], True)
        terminal.type("y")
        assert rig.token not in shown + await terminal.shown_until("integration_type=1")
        assert await terminal.process.wait() == 0
    assert (len(rig.edits), ENV.read_text()) == (1, f"DISCORD_TOKEN={rig.token}\nOTHER=1\n")


@pytest.mark.long
async def test_a_private_application_with_a_token_file_and_a_proxy(rig):
    rig.settings |= {
        "bot_public": False,
        "description": "Ours",
        "icon": "abc",
        "bot_require_code_grant": True,
    }
    rig.settings |= {
        "interactions_endpoint_url": "https://a.example",
        "privacy_policy_url": "https://b.example",
    }
    Path("token").write_text(f"{rig.token}\n")
    async with proxy_to(rig.stand_in, "me:secret") as proxy:
        with socket.create_server(("127.0.0.1", 0)) as closed:
            only_by_proxy = f"http://127.0.0.1:{closed.getsockname()[1]}/api/v10"
        said = await rig.set_up(
            DISCORD_TOKEN_FILE="token",
            TAPETE_API_URL=only_by_proxy,
            TAPETE_PROXY_URL=f"http://me:secret@{proxy}",
        )
    assert rig.edits == [{"integration_types_config": {"0": {}, "1": {}}}]
    assert not ENV.exists()
    for part in ("Public Bot is off", "Requires OAuth2 Code Grant", "Interactions Endpoint URL"):
        assert part in said
    assert "Privacy Policy" not in said


@pytest.mark.long
async def test_a_rejected_token_gets_one_line_and_is_not_saved(rig):
    said = await rig.set_up(78, DISCORD_TOKEN="not.this.one")
    assert ("rejected" in said, "not.this.one" in said, ENV.exists()) == (True, False, False)


@pytest.mark.long
@pytest.mark.parametrize(
    ("saved", "said"),
    [("", "set DISCORD_TOKEN"), ("stale", ".env was rejected"), ("two words", ".env has spaces")],
)
async def test_without_a_terminal_nothing_is_asked(rig, saved, said):
    ENV.write_text(f"DISCORD_TOKEN={saved}\n")
    assert said in await rig.set_up(78)


@pytest.mark.long
async def test_no_network_gets_one_line(rig):
    with socket.create_server(("127.0.0.1", 0)) as closed:
        address = f"http://127.0.0.1:{closed.getsockname()[1]}"
    assert "Cannot reach Discord" in await rig.set_up(1, DISCORD_TOKEN=rig.token, TAPETE_API_URL=address)
    assert not ENV.exists()


@pytest.mark.long
async def test_a_refusal_gets_one_line_and_the_token_is_kept(rig):
    errors = {"icon": {"_errors": [{"code": "BAD", "message": "Not that one."}]}}
    rig.refusal = respond({"code": 50035, "message": "Invalid Form Body", "errors": errors}, 400)
    assert "code 50035): Invalid Form Body In icon: Not that one." in await rig.set_up(
        1, DISCORD_TOKEN=rig.token
    )
    rig.refusal = too_many_requests(600, is_global=False)
    assert "try again in 600 seconds" in await rig.set_up(1)


@pytest.mark.long
async def test_a_no_changes_nothing(rig):
    async with rig.in_a_terminal() as terminal:
        await terminal.shown_until("shown): ")
        terminal.type(rig.token)
        await terminal.shown_until("[Y/n]")
        terminal.type("n")
        await terminal.shown_until("Nothing was changed.")
        assert await terminal.process.wait() == 1
    assert (rig.edits, ENV.exists()) == ([], False)


@pytest.mark.long
@pytest.mark.parametrize("settings", [{"custom_install_url": "https://a.example"}, {"bot_public": False}])
async def test_an_own_link_or_a_private_bot_gets_no_default_link_in_any_run(rig, settings):
    rig.settings |= settings
    await rig.set_up(DISCORD_TOKEN=rig.token)
    await rig.set_up()
    [edit] = rig.edits
    assert "install_params" not in edit


def test_the_icon_is_what_the_script_draws():
    with Image.open(ICON) as committed:
        difference = ImageChops.difference(committed, picture()).convert("L")
    assert sum(difference.histogram()[32:]) < 100
