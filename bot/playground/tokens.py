"""Interactions' tokens, and how long they last."""

import secrets
import time

from cachetools import LRUCache

from bot.playground.limits import Refused
from bot.playground.messages import Exchange

TOKENS_KEPT = 30_000  # beyond that, the one that has lain unused the longest counts as expired


class Tokens:
    def __init__(self) -> None:
        self.seconds: float = 15 * 60
        self._suffix = f"-{secrets.token_hex()}"
        self._skipped = 0.0
        # With each exchange, the seconds that had been skipped before it.
        self._kept: LRUCache[str, tuple[Exchange, float]] = LRUCache(TOKENS_KEPT)

    def token_of(self, interaction_id: int) -> str:
        return f"{interaction_id}{self._suffix}"

    def keep(self, exchange: Exchange) -> None:
        self._kept[self.token_of(exchange.id)] = exchange, self._skipped

    def skip(self, seconds: float) -> None:
        self._skipped += seconds

    def find(self, token: str) -> Exchange | None:
        return self._kept[token][0] if token in self._kept else None

    def webhook(self, token: str) -> Exchange:
        """A token is a webhook from its first response until it expires."""
        exchange = self.find(token)
        if token.endswith(self._suffix) and (exchange is None or self._age(token) >= self.seconds):
            raise Refused(401, 50027, "Invalid Webhook Token")
        if exchange is None or exchange.acknowledged_after is None:
            raise Refused(404, 10015, "Unknown Webhook")
        return exchange

    def _age(self, token: str) -> float:
        exchange, skipped_before = self._kept[token]
        return time.monotonic() - exchange.sent_at + self._skipped - skipped_before
