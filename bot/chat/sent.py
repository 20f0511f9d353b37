"""A message that the bot has sent, and the ways to change it afterwards."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import discord

TOKEN_LASTS = timedelta(minutes=14)  # a minute short of Discord's


@dataclass(frozen=True)
class Sent:
    channel_id: int
    message_id: int
    """0 if Discord took the message but its answer was lost."""
    event: discord.Interaction | None = None
    """The interaction that it answered. Its token needs no permission, and spares the bot's rate limits."""
    is_follow_up: bool = False

    @property
    def has_token(self) -> bool:
        return self.event is not None and discord.utils.utcnow() - self.event.created_at < TOKEN_LASTS

    async def edit(self, client: discord.Client, message: dict[str, Any]) -> None:
        if not (self.event and self.has_token):
            await self._in_its_channel(client).edit(**message)
        elif self.is_follow_up:
            await self.event.followup.edit_message(self.message_id, **message)
        else:
            await self.event.edit_original_response(**message)

    async def delete(self, client: discord.Client) -> None:
        await self._in_its_channel(client).delete()

    def _in_its_channel(self, client: discord.Client) -> discord.PartialMessage:
        return client.get_partial_messageable(self.channel_id).get_partial_message(self.message_id)
