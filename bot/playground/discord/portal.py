"""The application as the developer portal has it, and what the API may change there."""

import hashlib
from dataclasses import dataclass, field

from bot.playground.discord.limits import read_image, require
from bot.playground.discord.world import BOT, FOR_A_PERSON, FOR_A_SERVER, Json

EDITABLE = ("description", "icon", "install_params", "integration_types_config")
LONGEST_DESCRIPTION = 400


def new_application() -> Json:
    return {
        "id": str(BOT.id),
        "name": BOT.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": BOT.as_user(),
        "verify_key": "",
        "integration_types_config": {FOR_A_SERVER: {}},
    }


@dataclass
class Portal:
    """What Discord keeps of the application."""

    settings: Json = field(default_factory=new_application)
    commands: list[Json] = field(default_factory=list)
    emoji: list[Json] = field(default_factory=list)

    @property
    def application(self) -> Json:
        """Whatever `settings` leaves out is as in a new application."""
        return new_application() | self.settings

    def installs_of(self, command: Json) -> set[str]:
        """A command that names none has the application's."""
        return set(map(str, command.get("integration_types") or self.application["integration_types_config"]))

    def check_installs(self, commands: list[Json]) -> None:
        allowed = set(self.application["integration_types_config"])
        for command in commands:
            complaint = f"/{command['name']} has an integration type that the application does not allow"
            require(self.installs_of(command) <= allowed, complaint)

    def edit(self, body: Json) -> None:
        """Other fields are ignored without a word, as on Discord."""
        changes = {key: body[key] for key in EDITABLE if key in body}
        require(len(changes.get("description") or "") <= LONGEST_DESCRIPTION, "the description is too long")
        installs = changes.get("integration_types_config") or {}
        require(installs.keys() <= {FOR_A_SERVER, FOR_A_PERSON}, "there is no such integration type")
        links = [
            changes.get("install_params"),
            *(each.get("oauth2_install_params") for each in installs.values()),
        ]
        may_have_a_link = self.application["bot_public"]
        require(
            may_have_a_link or not any(links), "Private application cannot have a default authorization link"
        )
        if changes.get("icon"):
            changes["icon"] = hashlib.blake2b(read_image(changes["icon"]), digest_size=16).hexdigest()
        self.settings = self.settings | changes
