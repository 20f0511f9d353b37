"""Who is typing, where, and what Discord's own client would let them see and do."""

from bot.playground.discord.commands import ROLE, OptionValue, SlashCommand
from bot.playground.discord.messages import is_private
from bot.playground.discord.standin import StandIn
from bot.playground.discord.world import EVERYONE_ROLE, FOR_A_PERSON, Channel, Guild, Json, Role, User
from bot.playground.terminal.lines import Mistake
from bot.playground.terminal.options import find_command, read_options
from bot.playground.terminal.threads import threads_named
from bot.texts import Texts

DIRECT, GROUP = "dm", "group"


def set_the_scene(discord: StandIn) -> Guild:
    """Before the bot logs in."""
    discord.portal.settings["integration_types_config"][FOR_A_PERSON] = {}
    server = discord.server("Playground")
    # A channel is made on first use. Were the bot told of some as it logs in, it would take
    # the other channels of earlier runs for deleted, and drop them from `/house channels`.
    server.lists_channels = False
    return server


def changed_at(message: Json) -> str:
    return str(message["edited_timestamp"] or message["timestamp"])


class Chair:
    def __init__(self, discord: StandIn) -> None:
        self.discord = discord
        self.server = set_the_scene(discord)
        self.person = discord.person("Ana", admin=True)
        self.person.has_installed = True
        self._group = discord.chat(GROUP, self.person)
        self._room: Channel | None = discord.channel(self.server, "general")  # None in a direct message

    @property
    def channel(self) -> Channel:
        return self._room or self.discord.channel(None, self.person.name)

    @property
    def texts(self) -> Texts:
        return Texts(self.person.locale)

    def mistake(self, key: str, **values: str | int) -> Mistake:
        return Mistake(self.texts(key, **values))

    def find_person(self, word: str) -> User:
        name = word.removeprefix("@").capitalize()  # so that ben and Ben share a wallet
        if not name[:1].isalpha():
            raise self.mistake("play-bad-person", value=word)
        person = self.discord.person(name, self.server.locale)
        if not person.bot and person not in self._group.friends:
            self._group.friends.append(person)
        return person

    def find_channel(self, word: str) -> Channel:
        name = word.removeprefix("#").lower()
        if not name:
            raise self.mistake("play-bad-channel", value=word)
        return self.discord.channel(self.server, name)

    def find_role(self, typed: str) -> Role:
        name = typed.removeprefix("@")
        if not name:
            raise self.mistake("play-bad-role", value=typed)
        is_everyone = f"@{name.lower()}" == EVERYONE_ROLE
        return self.discord.role(self.server, EVERYONE_ROLE if is_everyone else name)

    def toggle_role(self, typed: str) -> str:
        """Returns a line that says which it did."""
        role = self.find_role(typed)
        if role.is_everyone:
            raise self.mistake("play-bad-role", value=typed)
        self.person.roles ^= {role}
        key = "play-role-given" if role in self.person.roles else "play-role-taken"
        return self.texts(key, name=self.person.name, role=role.name)

    def go_to(self, typed: str) -> None:
        if typed.lower() == DIRECT:
            self._room = None
        elif typed.lower() == GROUP:
            self._room = self._group
        else:
            self._room = self._find_room(typed)

    def read_options(self, command: SlashCommand, text: str) -> dict[str, OptionValue]:
        values = read_options(self, command, text)
        roles = [name for name in values if command.options[name]["type"] == ROLE]
        return values | {name: self.find_role(str(values[name])) for name in roles}

    def find_command(self, line: str) -> tuple[SlashCommand, str]:
        """The command that a line starts with, and the text after it."""
        command, text = find_command(self, self.discord.commands, line)
        return self._allowed(command), text

    def board(self) -> list[Json]:
        """What this person would press here: their private buttons if those are the newest, and the table.

        A finished table has buttons too, so the live one is known by its last edit.
        """
        with_buttons = [
            each for each in self.channel.messages.values() if each["components"] and self.may_see(each)
        ]
        with_buttons.sort(key=changed_at)
        tables = [each for each in with_buttons if not is_private(each)]
        return [each for each in with_buttons[-1:] if is_private(each)] + tables[-1:]

    def may_see(self, message: Json) -> bool:
        return not is_private(message) or message["interaction_metadata"]["user"]["id"] == str(self.person.id)

    def _find_room(self, typed: str) -> Channel:
        """A channel that exists comes before a thread, and a thread before a new channel."""
        name, is_one_word = typed.removeprefix("#").lower(), " " not in typed
        channels = [each.name for each in self.server.channels if not each.parent]
        if not name or name in channels:
            return self.find_channel(typed)
        threads = threads_named(self.server, name)
        names = dict.fromkeys(each.name for each in threads)
        if len(names) > 1:
            raise self.mistake("play-which-thread", threads=", ".join(names))
        if threads:
            return threads[-1]
        if not is_one_word:
            raise self.mistake("play-no-thread", value=typed)
        return self.find_channel(typed)

    def _allowed(self, command: SlashCommand) -> SlashCommand:
        is_in_the_group = self.channel is self._group
        if is_in_the_group and not self.person.has_installed:
            raise self.mistake("play-not-installed", name=self.person.name)
        is_for_people = FOR_A_PERSON in self.discord.portal.installs_of(command.root)
        if not command.works_in(self.channel) or (is_in_the_group and not is_for_people):
            raise self.mistake("play-not-here", name=command.name)
        if int(command.root.get("default_member_permissions") or 0) & ~self.person.permissions:
            raise self.mistake("play-admins-only", name=command.name)
        return command
