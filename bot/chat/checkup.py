"""/house test: tries for real, in one channel, each thing that the bot leans on, and tidies up."""

import asyncio
import re
from collections.abc import Awaitable, Coroutine
from dataclasses import dataclass
from typing import Any

from bot.chat.interaction import Interaction
from bot.chat.send import api
from bot.chat.send.outbox import Outbox, Outgoing
from bot.chat.send.payload import PRIVATE, Json
from bot.chat.send.reply import Reply
from bot.chat.startup import invite_link
from bot.screens.cards import faces
from bot.screens.screen import FELT, RED, Screen

LONGEST_TRY_SECONDS: float = 10
SOME_CARDS = 1, 26, 38
NOT_ALLOWED = 50001, 50013
EMOJI = re.compile(r"<:\w+:\d+>")


@dataclass(frozen=True)
class TryResult:
    trouble: str = ""
    """Empty if it worked, and otherwise the name of the remedy."""
    code: int = 0

    @property
    def mark(self) -> str:
        if self.trouble in ("needs-a-post", "no-threads-here"):  # so it was not tried
            return "➖"
        return "❌" if self.trouble else "✅"


WORKS = TryResult()
NEEDS_A_POST = TryResult("needs-a-post")


class Failed(Exception):
    def __init__(self, trouble: str, code: int = 0) -> None:
        self.result = TryResult(trouble, code)


class Checkup:
    def __init__(self, interaction: Interaction, reply: Reply, outbox: Outbox) -> None:
        self._interaction, self._reply, self._outbox = interaction, reply, outbox
        self._api, self._composer, self._t = outbox.api, outbox.composer, interaction.t
        self._channel_id = interaction.origin.channel_id
        self._post: Json = {}
        self._leftovers: list[str] = []

    async def run(self) -> None:
        """Once the command has had its private answer, which the report then replaces."""
        tries = {
            "private": self._try_the_private_reply,
            "token": self._try_an_edit_by_token,
            "post": self._try_a_post,
            "edit": self._try_an_edit_by_channel,
            "ping": self._try_the_ping,
            "faces": self._try_the_faces,
            "thread": self._try_a_thread,
            "file": self._try_a_file,
        }
        results = {name: await _result_of(attempt()) for name, attempt in tries.items()}
        if self._post:
            await self._tidy(self._api.in_channel(self._channel_id, "DELETE", int(self._post["id"]), None))
        report = self._report(results)
        if results["token"] != WORKS or await _result_of(self._show(report)) != WORKS:
            self._outbox.send(Outgoing(self._channel_id, report, token=self._reply.token))

    async def _try_the_private_reply(self) -> None:
        _, flags = await _ask(self._api.find_original(self._reply.token))
        if not flags & PRIVATE:
            raise Failed("not-private")

    async def _try_an_edit_by_token(self) -> None:
        await self._show(Screen(self._t("checkup-under-way"), private=True))

    async def _try_a_post(self) -> None:
        user = self._interaction.origin.person.user_id
        if not self._interaction.origin.has_bot:
            raise Failed("not-invited")
        screen = Screen(
            faces(SOME_CARDS),
            self._t("checkup-title"),
            lead=self._t("checkup-ping", player=f"<@{user}>"),
            pings=[user],
        )
        body = self._composer.new(screen, can_be_private=False) | {
            "nonce": str(self._interaction.origin.id),
            "enforce_nonce": True,
        }
        self._post = await _ask(self._api.in_channel(self._channel_id, "POST", 0, body), "may-not-post")
        if not self._post["embeds"]:  # Discord drops an embed from a message that also has text
            raise Failed("may-not-post")

    async def _try_an_edit_by_channel(self) -> None:
        body = self._composer.edit(Screen(faces(SOME_CARDS), self._t("checkup-edited")), is_private=False)
        await _ask(
            self._api.in_channel(self._channel_id, "PATCH", int(self._posted["id"]), body), "may-not-post"
        )

    async def _try_the_ping(self) -> None:
        mentioned = [int(user["id"]) for user in self._posted.get("mentions", ())]
        if mentioned != [self._interaction.origin.person.user_id]:
            raise Failed("no-ping")

    async def _try_the_faces(self) -> None:
        """Discord turns the markup of an emoji that it does not know into plain text."""
        if missing := self._composer.faces.missing:
            raise Failed("faces-missing", len(missing))
        text = "".join(embed.get("description", "") for embed in self._posted["embeds"])
        if len(EMOJI.findall(text)) != len(SOME_CARDS):
            raise Failed("faces-unknown" if text else NEEDS_A_POST.trouble)

    async def _try_a_thread(self) -> None:
        if not self._interaction.origin.has_bot:
            raise Failed(NEEDS_A_POST.trouble)
        if not self._interaction.is_in_a_text_channel:
            raise Failed("no-threads-here")
        thread_id = await _ask(
            self._api.make_thread(self._channel_id, self._t("checkup-title")), "may-not-thread"
        )
        try:
            body = self._composer.new(Screen(self._t("checkup-in-a-thread")), can_be_private=False)
            await _ask(self._api.in_channel(thread_id, "POST", 0, body), "may-not-thread")
        finally:
            await self._put_away(thread_id)

    async def _put_away(self, thread_id: int) -> None:
        """Deleting even its own thread takes a permission that the bot does not ask for."""
        if self._reply.event.app_permissions.manage_threads:
            await self._tidy(self._api.change_thread(thread_id, "DELETE", None))
        elif await self._tidy(self._api.change_thread(thread_id, "PATCH", {"archived": True})):
            self._leftovers.append("checkup-archived")
        # The line that says that a thread was started has the thread's own id.
        await _result_of(_ask(self._api.in_channel(self._channel_id, "DELETE", thread_id, None)))

    async def _try_a_file(self) -> None:
        token, text = self._reply.token, self._t("checkup-under-way")
        body = self._composer.new(Screen(text, private=True), can_be_private=True)
        made = await _ask(
            self._api.by_token(token, "POST", "", body, ("tapete.txt", text.encode())), "may-not-attach"
        )
        await self._tidy(self._api.by_token(token, "DELETE", f"/messages/{made['id']}", None))
        if not made["attachments"]:
            raise Failed("may-not-attach")

    @property
    def _posted(self) -> Json:
        if not self._post:
            raise Failed(NEEDS_A_POST.trouble)
        return self._post

    async def _show(self, screen: Screen) -> None:
        body = self._composer.edit(screen, is_private=True)
        await _ask(self._api.by_token(self._reply.token, "PATCH", api.ORIGINAL, body))

    async def _tidy(self, request: Coroutine[None, None, object]) -> bool:
        is_done = await _result_of(_ask(request)) == WORKS
        if not is_done:
            self._leftovers.append("checkup-untidy")
        return is_done

    def _report(self, results: dict[str, TryResult]) -> Screen:
        t, lines = self._t, []
        invite = invite_link(self._reply.event.application_id)
        for name, result in results.items():
            lines.append(f"{result.mark} {t(f'checkup-of.{name}')}")
            if result.trouble and result != NEEDS_A_POST:
                remedy = t(f"checkup-remedy.{result.trouble}", code=str(result.code), link=invite)
                lines.append(f"↳ {remedy}")
        is_sound = all(each.trouble in ("", "no-threads-here") for each in results.values())
        lines += ["", t("checkup-sound" if is_sound else "checkup-unsound")]
        if results["ping"] == WORKS:
            lines.append(t("checkup-heard"))
        if results["faces"] == WORKS:
            lines.append(t("checkup-see", cards=faces(SOME_CARDS)))
        lines += [f"-# {t(each)}" for each in dict.fromkeys(self._leftovers)]
        return Screen("\n".join(lines), t("checkup-title"), colour=FELT if is_sound else RED, private=True)


async def _ask(request: Coroutine[None, None, Any], if_not_allowed: str = "refused") -> Any:
    """A request that is slow is left to finish."""
    task = asyncio.create_task(request)
    # So that one that fails late logs nothing.
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    await asyncio.wait([task], timeout=LONGEST_TRY_SECONDS)
    if not task.done():
        raise Failed("no-answer")
    try:
        return task.result()
    except api.UNDELIVERED as error:
        code = api.refusal_in(error)
        if code is None:
            raise Failed("no-answer") from None
        raise Failed(if_not_allowed if code in NOT_ALLOWED else "refused", code) from None


async def _result_of(attempt: Awaitable[object]) -> TryResult:
    try:
        await attempt
    except Failed as failed:
        return failed.result
    return WORKS
