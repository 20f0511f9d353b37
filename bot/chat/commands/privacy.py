"""/privacy"""

from bot.chat.explain import confirmation
from bot.chat.interaction import Interaction
from bot.chat.slash import button, command, group
from bot.host import privacy
from bot.host.privacy import export
from bot.limits import DAY, ERASURE_KEPT, LOGS_KEPT, REMOVED_SERVERS_KEPT
from bot.screens.screen import Screen, custom_id

PRIVACY = group("privacy")


@command(PRIVACY, private=True)
async def policy(interaction: Interaction) -> Screen:
    days = {
        "logs": LOGS_KEPT // DAY,
        "removed": REMOVED_SERVERS_KEPT // DAY,
        "erased": ERASURE_KEPT // DAY,
    }
    return Screen(interaction.t("policy-text", **days), interaction.t("policy-title"), private=True)


@command(PRIVACY, "export", private=True)
async def send_export(interaction: Interaction) -> Screen:
    file = await export(interaction.host, interaction.origin.person.user_id)
    return Screen(interaction.t("export-ready"), private=True, file=file)


@command(PRIVACY, private=True)
async def forget(interaction: Interaction) -> Screen:
    t = interaction.t
    warning = t("forget-warning", erased=ERASURE_KEPT // DAY)
    return confirmation(warning, t("forget-button"), custom_id("forget"), t)


@button("forget")
async def erase(interaction: Interaction) -> Screen:
    interaction.to_announce = await privacy.forget(interaction.host, interaction.origin.person.user_id)
    return Screen(interaction.t("forget-done"), private=True, replaces=True)
