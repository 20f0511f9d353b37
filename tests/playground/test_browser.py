"""`tapete play --browser`. The long test needs Chromium and the `browser-test` extra, and never skips."""

import asyncio
import re
import shlex
import shutil
import signal
import subprocess
import sys

import pytest

from tests.support.process import TAPETE, environment, tapete

PATIENCE_SECONDS = 90
PHONE = {"width": 360, "height": 740}
IS_READY = "() => window.simcordPreview?.ready"  # a function, since the page forbids `eval`


@pytest.mark.parametrize("missing", ["linkify_it", pytest.param("simcord", marks=pytest.mark.long)])
@pytest.mark.long
def test_without_its_extra_it_says_what_to_install(tmp_path, missing):
    without = f"import sys; sys.modules['{missing}'] = None; import bot.cli; bot.cli.app()"
    command = [sys.executable, "-c", without, "play", "--browser"]
    ran = subprocess.run(
        command, cwd=tmp_path, env=environment(), capture_output=True, encoding="utf-8", timeout=120
    )
    [line] = ran.stderr.splitlines()
    assert line.endswith('pip install ".[browser]"')
    assert (ran.returncode, ran.stdout, list(tmp_path.iterdir())) == (1, "", [])


def answers_a_person(response):
    """The page also reports its size."""
    request = response.request
    return request.url.endswith("/api/action") and request.post_data_json["kind"] != "configure_presentation"


class Tab:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator(".channel-message")
        self.hand = self.messages.filter(has_text="Your hand:")
        self.table = self.messages.filter(has_text="5/10", has_not_text="Only you can see").last

    async def become(self, name):
        await self._act(lambda: self.page.get_by_label("Viewing as").select_option(label=name))

    async def send(self, command):
        await self.page.wait_for_function(IS_READY)
        await self.page.get_by_placeholder("Message #general").press_sequentially(command)
        await self.page.get_by_role("option", name=command).first.click()
        await self._act(self.page.get_by_role("button", name="Send").click)

    async def press(self, label):
        await self._act(self.page.get_by_role("button", name=label).last.click)

    async def shows(self, message, text):
        await message.filter(has_text=text).wait_for()

    async def cards(self, message):
        """The names of those that are face up, once their pictures have loaded."""
        await self.page.wait_for_function(IS_READY)
        pictures = message.get_by_role("img", name="_of_")
        return await pictures.evaluate_all("all => all.map(each => each.naturalWidth ? each.alt : null)")

    async def _act(self, action):
        """Again if it crosses a ping, which a slow machine may get: the page refuses such a click."""
        for _ in range(3):
            await self.page.wait_for_function(IS_READY)
            async with self.page.expect_response(answers_a_person) as answer:
                await action()
            outcome = await (await answer.value).json()
            if [each["code"] for each in outcome["diagnostics"]] != ["stale-revision"]:
                break
        assert outcome["settlement"] == "settled"
        await self.page.wait_for_function(IS_READY)


@pytest.fixture
async def page():
    from playwright.async_api import async_playwright  # which the quick tests do without

    chromium = shutil.which("chromium")
    assert chromium, "this test needs `chromium` on the PATH"
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page(viewport=PHONE)
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        yield page
        await browser.close()


@pytest.fixture
async def playground(tmp_path):
    """Its browser only writes down the address, in the file `opened`."""
    browser = shlex.join(["sh", "-c", 'echo "$0" > opened', "%s"])
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    process = await asyncio.create_subprocess_exec(
        *TAPETE, "play", "--browser", cwd=tmp_path, env=environment(BROWSER=browser), **pipes
    )
    yield process
    if process.returncode is None:
        process.kill()
        print((await process.communicate())[0].decode())


@pytest.mark.long
async def test_a_hand_of_holdem_by_clicks(playground, page, tmp_path):
    greeting = (await asyncio.wait_for(playground.stdout.readline(), PATIENCE_SECONDS)).decode()
    assert "http://127.0.0.1:" in greeting
    [address] = re.findall(r"http\S+", greeting)
    await page.goto(address)
    tab = Tab(page)

    await tab.send("/help")
    await tab.press("Texas Hold'em")
    await tab.press("Cash table")
    await tab.shows(tab.table, "/holdem join takes 200 to 2,000")
    await tab.become("Ben")
    await tab.press("Join")
    await tab.press("Deal")
    await tab.shows(tab.table, "Pot 15")
    bens = await tab.cards(tab.hand)

    await tab.become("Ana")
    anas = await tab.cards(tab.hand)
    assert len({*anas, *bens} - {None}) == 4
    assert await tab.cards(tab.messages) == anas
    await tab.press("Raise…")
    await page.get_by_label("Raise to:").fill("35")
    await tab.press("Submit")
    await tab.become("Ben")
    await tab.press("Call 25")

    for turned_up in (3, 4, 5):
        await tab.shows(tab.table, "Pot 70")
        board = await tab.cards(tab.table)
        assert len({*board} - {*anas, *bens, None}) == turned_up
        for name in ("Ben", "Ana"):
            await tab.become(name)
            await tab.press("Check")

    # The bot's timer deals the next hand, and the page shows it with no click.
    await tab.shows(tab.table, "#2")
    shown = (await tab.table.inner_text()).replace("\u00a0", " ")
    stacks = re.search(r"Ana · (\d+) · bet 10\n.*Ben \(dealer\) (\d+) · bet 5", shown).groups()
    winner = {("525", "460"): "Ana +35", ("455", "530"): "Ben +35", ("490", "495"): "split pot"}[stacks]
    assert f"Last: {winner}" in shown

    playground.send_signal(signal.SIGINT)
    said, _ = await asyncio.wait_for(playground.communicate(), PATIENCE_SECONDS)
    assert (playground.returncode, said) == (0, b"")
    assert (tmp_path / "opened").read_text().split() == [address]

    # The terminal's Ana is the same person, who took 500 of her 1,000 chips to the table.
    later = await tapete(tmp_path, "play", typed="/chips balance\n")
    assert "You have 500 chips." in later.stdout.replace("\u00a0", " ")
