"""The real `tapete` command in a process of its own."""

import asyncio
import os
import re
import signal
import subprocess
import sys

TAPETE = (sys.executable, "-m", "bot")


def environment(**variables):
    """Nothing of the developer's own bot gets through."""
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith(("TAPETE_", "DISCORD_"))
    }
    return inherited | {"PYTHONUTF8": "1"} | {name: str(value) for name, value in variables.items()}


async def tapete(folder, *arguments, typed="", **variables):
    """Runs a command to its end."""
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 120}
    command = [*TAPETE, *map(str, arguments)]
    return await asyncio.to_thread(
        subprocess.run, command, cwd=folder, env=environment(**variables), input=typed, **options
    )


class BotProcess:
    """`tapete run` against a stand-in. Its log is `bot.log` in `folder`."""

    def __init__(self, stand_in, folder, database_url, command=(*TAPETE, "run"), **variables):
        self._folder, self._command, self.log = folder, command, folder / "bot.log"
        self._environment = environment(
            **{
                "DISCORD_TOKEN": stand_in.token,
                "TAPETE_API_URL": stand_in.api_url,
                "TAPETE_GATEWAY_URL": stand_in.gateway_url,
                "TAPETE_DATABASE_URL": database_url,
                **variables,
            }
        )

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop(signal.SIGKILL)

    async def start(self):
        with self.log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self._command, cwd=self._folder, env=self._environment, stdout=log, stderr=log
            )

    async def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await self.process.wait()


class Sitting:
    """`tapete play`, typed into a line at a time by somebody who reads the answers."""

    def __init__(self, folder, *arguments):
        self._folder, self._arguments = folder, arguments

    async def __aenter__(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.process = await asyncio.create_subprocess_exec(
            *TAPETE, "play", *self._arguments, cwd=self._folder, env=environment(), limit=2**20, **pipes
        )
        return self

    async def __aexit__(self, *_):
        """As a crash would."""
        self.process.kill()
        _, logged = await self.process.communicate()
        assert logged == b""

    async def __call__(self, *lines):
        """Returns what they brought, without the bar beside an embed."""
        self.process.stdin.write("".join(f"{line}\n" for line in (*lines, "# read")).encode())
        printed = (await asyncio.wait_for(self.process.stdout.readuntil(b"> # read\n"), 120)).decode()
        print(printed.rpartition("\n\n")[0])
        return re.sub(r"(?m)^▌ ?", "", printed)
