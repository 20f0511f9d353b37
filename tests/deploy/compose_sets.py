"""What Compose, whose program is the argument, makes of both sets. It contacts no engine."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.deploy.image import REPOSITORY

SHARDED = "COMPOSE_FILE=compose.sharded.yaml"
PASSWORD = "p@ss/w:rd"
OWN_DATABASE = "postgresql://me:pa$s@db/club?sslmode=verify-full"


def config(program, env_file, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        for file in REPOSITORY.glob("deploy/compose*.yaml"):
            shutil.copy(file, folder)
        Path(folder, ".env").write_text(env_file)
        command = [program, *arguments, "config", "--format=json"]
        return subprocess.run(command, cwd=folder, env={"HOME": folder}, capture_output=True, text=True)


def services(program, env_file):
    done = config(program, env_file)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["services"]


def databases(found):
    """`config` doubles each dollar sign, so that its output can be read again."""
    bots = (service for name, service in found.items() if name != "postgres")
    return {bot["environment"].get("TAPETE_DATABASE_URL", "").replace("$$", "$") for bot in bots}


def check(program):
    single = services(program, "DISCORD_TOKEN=made-up\n")
    assert set(single) == {"bot"}, list(single)

    secrets = f"DISCORD_TOKEN=made-up\nPOSTGRES_PASSWORD={PASSWORD}\n"
    sharded = services(program, f"{secrets}{SHARDED}\n")
    assert set(sharded) == {"shard-0", "shard-1", "postgres"}, list(sharded)
    for old_way in (
        config(program, secrets, "--profile=sharded"),
        config(program, f"{secrets}COMPOSE_PROFILES=sharded\n"),
    ):
        assert old_way.returncode, "the shards' old profile would start a bot with an empty database"
        assert SHARDED in old_way.stderr, old_way.stderr
    for number in "01":
        variables = sharded[f"shard-{number}"]["environment"]
        assert (variables["TAPETE_SHARD_COUNT"], variables["TAPETE_SHARD_IDS"]) == ("2", number)
        assert variables["PGPASSWORD"] == sharded["postgres"]["environment"]["POSTGRES_PASSWORD"] == PASSWORD

    own = f"{secrets}TAPETE_DATABASE_URL='{OWN_DATABASE}'\n"
    backups = {}
    for lines, bots, backup in (
        ("COMPOSE_PROFILES=backup", single, "backup"),
        ("COMPOSE_PROFILES=sqlite,backup", single, "backup"),
        (f"{SHARDED}\nCOMPOSE_PROFILES=backup", sharded, "sharded-backup"),
        (f"{SHARDED}\nCOMPOSE_PROFILES=sharded,sharded-backup", sharded, "sharded-backup"),
    ):
        found = services(program, f"{secrets}{lines}\n")
        assert set(found) == {*bots, backup}, list(found)
        assert len(databases(found)) == 1, f"{backup} copies another database than the bot's"
        backups[backup] = found[backup]
        found = services(program, f"{own}{lines}\n")
        assert databases(found) == {OWN_DATABASE}, "the database that .env names is overridden"

    for name, service in (single | sharded | backups).items():
        assert service["logging"]["options"]["max-size"], f"{name}'s log grows without end"
        assert service.get("read_only"), f"{name} can write to its root"
        assert service.get("cap_drop") == ["ALL"], f"{name} keeps capabilities"
        for port in service.get("ports", []):
            assert port.get("host_ip") == "127.0.0.1", f"{name} publishes a port beyond loopback"
        if name != "postgres":
            assert {"/data", "/backups"} <= {volume["target"] for volume in service["volumes"]}, name
        if name in backups:
            assert not service["environment"]["DISCORD_TOKEN"], f"{name} gets the token"
        elif name != "postgres":
            assert service["environment"]["DISCORD_TOKEN"] == "made-up", f"{name} gets no token"
            assert (service["entrypoint"], service["command"]) == (["tapete-paced"], ["run"]), name
    print("Each set starts its own services and no others")


if __name__ == "__main__":
    check(sys.argv[1])
