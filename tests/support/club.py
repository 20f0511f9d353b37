"""A simulated Discord server with the real bot in it, and members who type and press."""

import re

import discord
from simcord.builders import ChannelHandle

from bot.chat.client import Tapete
from bot.store.queries import tables as table_queries

# How often the bot's timers run. simcord waits out any sleep shorter than its patience, and would never rest.
TICK_SECONDS = 60
FAIR = "🔒 Fair?"


def new_bot(host, rate_limit=10_000, card_faces=False):
    return Tapete(host, rate_limit, card_faces, shard_count=1)


def _label(item):
    return item["label"].replace("\u00a0", " ")


class Answer:
    """A message as it stood when it arrived."""

    def __init__(self, message):
        self.message, self.content = message, message.content
        self.private = message.flags.ephemeral
        embeds = message.embeds
        parts = [
            message.content,
            *(part for each in embeds for part in (each.title, each.description, each.footer.text)),
        ]
        self.raw = "\n".join(filter(None, parts))
        self.text = (
            re.sub(r"<(/[a-z ]+):\d+>", r"\1", self.raw)
            .replace("**", "")
            .replace("\\. ", ". ")
            .replace("\ufe0e", "")
            .replace("\u00a0", " ")
        )
        rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
        items = [item for row in rows for item in row["components"] if not item.get("disabled")]
        self.buttons = {_label(item): item["custom_id"] for item in items if "options" not in item}
        self.rows = [[_label(item) for item in row["components"] if "label" in item] for row in rows]
        self.choices = {
            _label(option): (item["custom_id"], option["value"])
            for item in items
            for option in item.get("options", ())
        }

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return f"<{'private' if self.private else 'public'} {self.text!r} {list(self.buttons)}>"

    def button(self, label):
        """Its id. A price after the label may be left out."""
        unpriced = {each.partition(" · ")[0]: custom_id for each, custom_id in self.buttons.items()}
        return (unpriced | self.buttons)[label]

    def refuses(self, cause):
        return self.private and cause in self.text


class Member:
    def __init__(self, club, actor, channel):
        self.club, self.actor, self.channel, self.id = club, actor, channel, actor.id

    def at(self, channel):
        return Member(self.club, self.actor, channel)

    async def __call__(self, command, /, **options):
        options = {
            name: value.actor if isinstance(value, Member) else value for name, value in options.items()
        }
        return self._answer(await self.actor.slash(self.channel, command, **options))

    async def press(self, answer, label):
        return self._answer(await self.actor.click(answer.message, custom_id=answer.button(label)))

    async def press_late(self, answer, label):
        """From a phone that has not caught up with an edit. simcord presses only what a message has now."""
        stored = answer.message._message
        gone = {"type": 1, "components": [{"type": 2, "label": label, "custom_id": answer.button(label)}]}
        assert answer.button(label) not in Answer(answer.message).buttons.values()
        stored.components = [*stored.components, gone]
        result = await self.actor.click(answer.message, custom_id=answer.button(label))
        stored.components = [row for row in stored.components if row is not gone]
        return self._answer(result)

    async def choose(self, answer, label):
        menu, value = answer.choices[label]
        return self._answer(await self.actor.select(answer.message, [value], custom_id=menu))

    async def ask(self, answer, label):
        """Presses a button that opens a modal."""
        asked = await self.actor.click(answer.message, custom_id=answer.button(label))
        assert asked.modal
        return asked

    async def submit(self, asked, text):
        return self._answer(await self.actor.submit_modal(asked, {"typed": text}))

    async def type_in(self, answer, label, text):
        return await self.submit(await self.ask(answer, label), text)

    async def check_deck(self, table, number):
        return await self.press(await self.press(table, FAIR), f"Check deck {number}")

    async def suggestions(self, command, option, typed):
        found = await self.actor.autocomplete(self.channel, command, option, typed)
        return [each["value"].replace("\u00a0", " ") for each in found]

    async def chips(self):
        player = await self.stored()
        return player.balance if player else None

    async def stored(self):
        return (await table_queries.load_by_seat(self.club.host.db, self.actor.guild.id, self.id)).player

    def _answer(self, result):
        assert result.acknowledged
        return Answer(result.followups[-1] if result.followups else result.response)


class Club:
    """Ana manages the server; Ben and Cy are members."""

    def __init__(self, env, host):
        self.env, self.host, self.clock = env, host, host.clock
        self.locale = self.server_locale = "en-US"
        self.guild = env.create_guild()
        self.general = self.guild.create_text_channel("general")
        managers = self.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
        self.ana, self.ben, self.cy = (
            self.member("Ana", roles=[managers]),
            self.member("Ben"),
            self.member("Cy"),
        )
        emit = env.backend.emit

        def emit_with_locales(event, payload, *args, **kwargs):  # simcord always says en-US
            if event == "INTERACTION_CREATE":
                payload["locale"] = self.locale
                payload.update({"guild_locale": self.server_locale} if "guild_id" in payload else {})
            return emit(event, payload, *args, **kwargs)

        env.backend.emit = emit_with_locales

    def member(self, name, bot=False, **options):
        return Member(
            self, self.guild.add_member(self.env.create_user(name, bot=bot), **options), self.general
        )

    def elsewhere(self, member):
        """The same person, as a manager of another server."""
        guild = self.env.create_guild("elsewhere", owner=member.actor.user)
        return Member(self, guild.add_member(member.actor.user), guild.create_text_channel("general"))

    def thread(self, parent):
        return ChannelHandle(
            self.env, self.guild, self.env.backend.create_thread(parent.id, "thread", self.ana.id)
        )

    def handle(self, channel_id):
        """Of a thread that the bot has made."""
        return ChannelHandle(self.env, self.guild, self.env.backend.get_channel(channel_id))

    async def wait(self, seconds):
        """Returns what the bot posted meanwhile, and the tables that it drew again."""
        before = {answer.message.id: (answer.raw, answer.buttons) for answer in self.shown()}
        self.clock.now += seconds
        await self.env.advance_time(TICK_SECONDS)
        return [
            answer
            for answer in self.shown()
            if before.get(answer.message.id) != (answer.raw, answer.buttons)
            and not answer.raw.startswith("-# ")
        ]

    def shown(self):
        """The channel as everyone sees it, oldest first."""
        return [Answer(message) for message in self.general.history() if not message.flags.ephemeral]

    def table(self):
        """The latest embed that everyone sees."""
        latest_first = reversed(self.general.history())
        return Answer(next(each for each in latest_first if each.embeds and not each.flags.ephemeral))

    async def restart(self, **options):
        await self.env.restart_bot(new_bot(self.host, **options))

    async def open_tables(self):
        return await table_queries.open_tables(self.host.db, self.guild.id)
