"""The slash commands that the bot has synced, and the interaction data that calls one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from bot.playground.discord.world import Channel, Json, Role, User

SUBCOMMAND, GROUP, STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE = range(1, 9)
LARGEST_INTEGER = 2**53 - 1
LONGEST_STRING = 6_000

OptionValue = str | int | bool | User | Channel | Role


def localised(item: Json, key: str, locale: str) -> str:
    return str((item.get(f"{key}_localizations") or {}).get(locale, item[key]))


@dataclass(frozen=True)
class SlashCommand:
    """Something that can be typed: a plain command, or one subcommand of a group."""

    name: str
    root: Json
    leaf: Json

    @property
    def options(self) -> dict[str, Json]:
        return {option["name"]: option for option in self.leaf.get("options", ())}

    def works_in(self, channel: Channel) -> bool:
        contexts = self.root.get("contexts")
        return not contexts or channel.context in contexts

    def call(
        self, caller: User, channel: Channel, values: Mapping[str, OptionValue], focused: str = ""
    ) -> Json:
        known = self.options
        options: list[Json] = []
        resolved: Json = {}
        for name, value in values.items():
            if isinstance(value, User):
                resolved.setdefault("users", {})[str(value.id)] = value.as_user()
                if channel.server:
                    resolved.setdefault("members", {})[str(value.id)] = value.as_member(channel.server)
            elif isinstance(value, Channel):
                resolved.setdefault("channels", {})[str(value.id)] = value.as_seen_by(caller)
            elif isinstance(value, Role):
                resolved.setdefault("roles", {})[str(value.id)] = value.as_role()
            sent = str(value.id) if isinstance(value, User | Channel | Role) else value
            option = {"name": name, "type": known[name]["type"], "value": sent}
            options.append(option | {"focused": True} if name == focused else option)
        for depth, word in enumerate(reversed(self.name.split()[1:])):
            options = [{"name": word, "type": GROUP if depth else SUBCOMMAND, "options": options}]
        return {
            "id": self.root["id"],
            "name": self.root["name"],
            "type": 1,
            "options": options,
            "resolved": resolved,
        }


def flatten(root: Json, node: Json, prefix: str = "") -> Iterator[SlashCommand]:
    name = prefix + node["name"]
    children = [option for option in node.get("options", ()) if option["type"] in (SUBCOMMAND, GROUP)]
    for child in children:
        yield from flatten(root, child, f"{name} ")
    if not children:
        yield SlashCommand(name, root, node)
