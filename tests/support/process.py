"""The real `tapete` command in a process of its own."""

import asyncio
import os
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
