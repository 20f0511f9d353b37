"""Builds and runs what the Dockerfile describes, against the stand-in. `deploy/check` calls it, as root."""

import asyncio
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from tests.deploy.image import REPOSITORY, Image, in_context

PRIVATE = (".env", "deploy/.env", "bot/.env", "tapete.db", "rules/tapete.db-wal", "token", ".git/config")
PATIENCE_SECONDS = 60


def check_inputs():
    for path in PRIVATE:
        assert not in_context(path), f".dockerignore lets {path} in"
    for line in (REPOSITORY / "deploy/requirements.txt").read_text().splitlines():
        assert re.fullmatch(r"#[^:]*:?|[\w.-]+==[\w.]+", line), f"not a plain pin: {line}"


@asynccontextmanager
async def started(command, options):
    process = await asyncio.create_subprocess_exec(*command, **options)
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            yield process
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


async def status(command, options):
    async with started(command, options) as process:
        return await process.wait()


async def terminate(process):
    process.send_signal(signal.SIGTERM)
    assert await process.wait() == 0, f"SIGTERM gave status {process.returncode}"


async def serve_one_command(image, stand_in, options):
    channel, player = stand_in.channel(stand_in.server("Club"), "games"), stand_in.person("Ana")
    async with started([*image.entrypoint, *image.command], options) as bot:
        waits = [asyncio.ensure_future(each) for each in (stand_in.ready(), bot.wait())]
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        assert bot.returncode is None, f"the bot exited with status {bot.returncode}"
        exchange = await stand_in.slash(player, channel, "acey deal")
        answer = await exchange.answer(PATIENCE_SECONDS)
        assert not exchange.private, f"the deal was refused: {answer}"
        assert answer["components"], f"the table has no buttons: {answer}"
        assert await status(image.health_check, options) == 0, "the health check fails on a live bot"
        await terminate(bot)
    print("tapete: dealt a hand, was healthy, and exited 0 on SIGTERM", flush=True)


async def back_up_daily(image):
    folder = Path(image.volumes[0], "dated")
    folder.mkdir()
    os.chown(folder, image.uid, image.gid)
    script = shutil.copy(REPOSITORY / "deploy/tapete-daily", image.root)  # Compose mounts it
    daily = ["sh", script, str(folder), "--keep", "1"]

    async def start_and_stop():
        """Returns the backups that there are once it has gone to sleep."""
        async with started(daily, image.options() | {"stdout": asyncio.subprocess.DEVNULL}) as process:
            while "sleep" not in names_of_children(process.pid):
                await asyncio.sleep(0.05)
            await terminate(process)
        return list(folder.iterdir())

    [first] = await start_and_stop()
    assert await start_and_stop() == [first], "a restart pushed the day's backup out"
    os.utime(first, (0, 0))
    [second] = await start_and_stop()
    assert second != first, "no backup was made after a day"
    print("tapete-daily: made a backup only when one was due, and exited 0 on SIGTERM")


def names_of_children(pid):
    listed = subprocess.run(["ps", "--ppid", str(pid), "-o", "comm="], capture_output=True, text=True)
    return listed.stdout.split()


async def rehearse(image):
    from bot.playground.discord.standin import StandIn
    from tests.support.postgres import free_port

    def options(stand_in, **variables):
        return image.options(
            **{
                "DISCORD_TOKEN": stand_in.token,
                "TAPETE_API_URL": stand_in.api_url,
                "TAPETE_GATEWAY_URL": stand_in.gateway_url,
                "TAPETE_HTTP_PORT": str(free_port()),
                **variables,
            }
        )

    assert "TAPETE_HTTP_PORT" in image.variables, "the health check has no port"
    assert await status(["python", "-c", "import asyncpg"], image.options()) == 0
    async with StandIn() as stand_in:
        await serve_one_command(image, stand_in, options(stand_in))
        assert Path(image.volumes[0], "tapete.db").is_file(), "the database is not in the volume"
        quiet = options(stand_in) | {"stderr": asyncio.subprocess.DEVNULL}
        assert await status(image.health_check, quiet) == 1, "the health check passes with no bot"

        # Compose's entry point: the first start is prompt, the next waits, and upkeep never does.
        paced = ["tapete-paced", *image.command]
        no_token = options(stand_in, DISCORD_TOKEN="") | {"stderr": asyncio.subprocess.DEVNULL}
        assert await status(paced, no_token) == 78, "the first start did not reach the bot"
        async with started(paced, options(stand_in) | {"stderr": asyncio.subprocess.PIPE}) as second:
            said = await second.stderr.readline()
            assert re.match(rb"Waiting (2\d\d|300) s", said), f"a second start was not held back: {said}"
            await terminate(second)
        assert await status(["tapete-paced", "audit"], options(stand_in)) == 0
        print("tapete-paced: held back a second start, and exited 0 on SIGTERM")
    await back_up_daily(image)


if __name__ == "__main__":
    check_inputs()
    built = Image(Path(sys.argv[1]))
    built.build()
    # The stand-in and its libraries come from the image, so this program needs none of its own.
    sys.path[:0] = map(str, built.root.glob("opt/tapete/lib/python*/site-packages"))
    asyncio.run(rehearse(built))
