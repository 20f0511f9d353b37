"""Who is typing, where, and what Discord's own client would let them see and do."""

from bot.playground.discord.commands import SlashCommand
from bot.playground.discord.messages import is_private
from bot.playground.discord.standin import StandIn
from bot.playground.discord.world import Channel, Json, User
from bot.playground.terminal.lines import Mistake
from bot.playground.terminal.options import find_command
from bot.texts import Texts

DIRECT = "dm"


def changed_at(message: Json) -> str:
    return str(message["edited_timestamp"] or message["timestamp"])


class Chair:
    def __init__(self, discord: StandIn) -> None:
        self.discord = discord
        self.server = discord.server("Playground")
        self.person = discord.person("Ana", admin=True)
        # A channel is made on first use. Were the bot told of this one as it logs in, it would take
        # the channels of earlier runs for deleted, and drop them from `/house channels`.
        self.room = "general"

    @property
    def channel(self) -> Channel:
        if self.room == DIRECT:
            return self.discord.channel(None, self.person.name)
        return self.find_channel(self.room)

    @property
    def texts(self) -> Texts:
        return Texts(self.person.locale)

    def mistake(self, key: str, **values: str | int) -> Mistake:
        return Mistake(self.texts(key, **values))

    def find_person(self, word: str) -> User:
        name = word.removeprefix("@").capitalize()  # so that ben and Ben share a wallet
        if not name[:1].isalpha():
            raise self.mistake("play-bad-person", value=word)
        return self.discord.person(name, self.server.locale)

    def find_channel(self, word: str) -> Channel:
        name = word.removeprefix("#").lower()
        if not name:
            raise self.mistake("play-bad-channel", value=word)
        return self.discord.channel(self.server, name)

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

    def _allowed(self, command: SlashCommand) -> SlashCommand:
        contexts = command.root.get("contexts")
        if contexts and (0 if self.channel.server else 1) not in contexts:
            raise self.mistake("play-not-here", name=command.name)
        if int(command.root.get("default_member_permissions") or 0) & ~self.person.permissions:
            raise self.mistake("play-admins-only", name=command.name)
        return command
