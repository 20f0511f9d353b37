"""What Compose, whose program is the argument, makes of both sets. It contacts no engine."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.deploy.image import REPOSITORY

PASSWORD = "p@ss/w:rd"


def services(program, env_file, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(REPOSITORY / "deploy/compose.yaml", folder)
        Path(folder, ".env").write_text(env_file)
        command = [program, *arguments, "config", "--format=json"]
        done = subprocess.run(command, cwd=folder, env={"HOME": folder}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["services"]


def check(program):
    single = services(program, "DISCORD_TOKEN=made-up\n")
    assert set(single) == {"bot"}, list(single)

    secrets = f"DISCORD_TOKEN=made-up\nPOSTGRES_PASSWORD={PASSWORD}\n"
    sharded = services(program, secrets, "--profile=sharded")
    assert set(sharded) == {"shard-0", "shard-1", "postgres"}, list(sharded)
    assert set(services(program, f"{secrets}COMPOSE_PROFILES=sharded\n")) == set(sharded)
    for number in "01":
        variables = sharded[f"shard-{number}"]["environment"]
        assert (variables["TAPETE_SHARD_COUNT"], variables["TAPETE_SHARD_IDS"]) == ("2", number)
        assert variables["PGPASSWORD"] == sharded["postgres"]["environment"]["POSTGRES_PASSWORD"] == PASSWORD

    for name, service in (single | sharded).items():
        assert service.get("read_only"), f"{name} can write to its root"
        assert service.get("cap_drop") == ["ALL"], f"{name} keeps capabilities"
        for port in service.get("ports", []):
            assert port.get("host_ip") == "127.0.0.1", f"{name} publishes a port beyond loopback"
        if name != "postgres":
            assert service["environment"]["DISCORD_TOKEN"] == "made-up", f"{name} gets no token"
            assert (service["entrypoint"], service["command"]) == (["tapete-paced"], ["run"]), name
    print("Each set starts its own services and no others")


if __name__ == "__main__":
    check(sys.argv[1])
