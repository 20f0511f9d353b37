"""The baseline: a discord.py bot that answers one command with a fixed board, and no buttons."""

import os

import discord
import yarl
from discord.gateway import DiscordWebSocket

BOARD = "\n".join(["🟦1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣8️⃣", *["1️⃣⬜⬛⬜🐭⬜⬛⬜⬛"] * 8])

client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)
tree = discord.app_commands.CommandTree(client)
client.setup_hook = tree.sync


@tree.command()
async def echo(interaction: discord.Interaction, to: str):
    await interaction.response.send_message(embed=discord.Embed(title=to, description=BOARD))


if __name__ == "__main__":
    discord.http.Route.BASE = os.environ["TAPETE_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["TAPETE_GATEWAY_URL"])
    client.run(os.environ["DISCORD_TOKEN"])
