"""A table's row with the rows of its people: what a step is given, and what a screen is given."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bot.engine import RuleError
from bot.engine.environment import Environment
from bot.engine.pool import Returned
from bot.engine.stream import Stream, commitment
from bot.facts import Facts, from_fact
from bot.host.core import Croupier, Host
from bot.host.settings import ServerSettings
from bot.host.wallets import profile_of, settings_of
from bot.limits import DAY
from bot.match.context import EVERYONE, Context, OtherSeat, Record, Secrets, Settings, Stack, Wallet
from bot.match.game import Game
from bot.match.state import State
from bot.match.step import look
from bot.match.view import Fairness, Profile, SealedSource, TableView, view
from bot.store.queries import wallets as wallet_queries
from bot.store.rows import PlayerRow, ServerRow, TableRow, new_id

NEVER = 2**37  # which is in the 64th century


@dataclass(frozen=True)
class SeatedTable:
    game: Game
    server: ServerRow
    house: ServerSettings
    table: TableRow
    before: State
    """As it was loaded."""
    players: dict[int, PlayerRow]
    allows_betting: bool
    """Whether the bot's host does."""
    is_for_a_newcomer: bool = False
    """Whether the step is asked for by somebody who is not in the hand in play."""

    @property
    def people(self) -> dict[int, Profile]:
        return {key: profile_of(player, self.game.name) for key, player in self.players.items()}

    def context(
        self,
        now: int,
        croupier: Croupier | None = None,
        cut: str = "",
        other_seats: tuple[OtherSeat, ...] = (),
    ) -> Context:
        """Only a step that is to be saved needs the croupier."""
        table, players = self.table, self.players.values()
        in_use = {each["number"]: Stream(each["secret"], each["cut"]) for each in table.sources}
        return Context(
            table_id=table.id,
            now=now,
            next_source=table.decks + 1,
            settings=self.settings,
            wallets=tuple(_wallet(player, now, self.house.bars(player.roles)) for player in players),
            secrets=Secrets(croupier.random_secret() if croupier else "", table.next_secret, cut, in_use),
            records=tuple(record for player in players for record in _records(player, self.game.name)),
            other_seats=other_seats,
            stack=croupier.stack if croupier else Stack(),
        )

    async def look(self, host: Host, viewer: PlayerRow | None) -> TableView:
        state = await self.run(host, partial(look, self.game, self.before, self.context(host.now())))
        return self.view(state, viewer)

    async def run(self, host: Host, work: Callable[[Environment], Returned]) -> Returned:
        """In the channel's environment."""
        try:
            return await host.engine.run(self.table.channel_id, self.game.program, work)
        except RuleError as error:
            raise RuleError(f"{self.game.name} table {self.table.id}: {error}", *error.suspects) from None

    def view(self, state: State, viewer: PlayerRow | None, move_id: int = 0) -> TableView:
        """`move_id` is of the step that has been taken since the table's row was read, if one has."""
        if self.table.tournament_id and state.is_finished:  # whose next game is the tournament's to start
            state = State(state.facts.without({"legal"}))
        table, public = self.table, view(self.game, state, EVERYONE)
        return TableView(
            table_id=table.id,
            channel_id=table.channel_id,
            locale=self.locale,
            public=public,
            own=view(self.game, state, viewer.id) if viewer else public,
            view_for=partial(view, self.game, state),
            people=self.people,
            fairness=self._fairness(),
            has_history=bool(table.last_history and (table.decks or state.facts.one("result"))),
            version=table.version + 1 if move_id else table.version,
            move_id=move_id,
            message_id=table.message_id,
            server_id=None if self.server.direct else table.server_id,
            shard_key=table.shard_key,
            is_guest=table.is_guest,
        )

    @property
    def locale(self) -> str:
        return self.house.language or self.table.locale

    @property
    def settings(self) -> Settings:
        """A change never alters a hand in play, but all except a new clock bind a newcomer at once."""
        at_the_deal = from_fact(Settings, self.table.settings) if self.table.settings else None
        if at_the_deal and not self.is_for_a_newcomer:
            return at_the_deal
        current = self.house.for_the_rules(self.game, self.table.places)
        if self.table.tournament_id or not self.allows_betting:
            current = replace(current, betting=False, tournament=bool(self.table.tournament_id))
        if self.table.is_slow:
            current = replace(current, slow=True, turn_seconds=DAY)
        return replace(current, turn_seconds=at_the_deal.turn_seconds) if at_the_deal else current

    def _fairness(self) -> Fairness:
        table, in_use = self.table, None
        if table.sources:
            latest = table.sources[-1]
            in_use = SealedSource(
                latest["number"], commitment(latest["secret"]), latest["cut"], latest["promised"]
            )
        has_had_its_one = self.game.seals_once and table.decks
        will_seal = self.game.sealed and table.closed_at is None and not has_had_its_one
        next_commitment = commitment(table.next_secret) if will_seal else ""
        return Fairness(in_use, table.decks - len(table.sources), next_commitment)


async def load_people(
    host: Host, game: Game, server: ServerRow, table: TableRow, *known: PlayerRow | None
) -> SeatedTable:
    """`known` are the players whose rows have been read already, whether or not the table names them."""
    players = {player.id: player for player in known if player}
    state = state_of(table)
    others = await wallet_queries.players_by_id(host.db, state.people.difference(players))
    players |= {player.id: player for player in others}
    return SeatedTable(game, server, settings_of(server), table, state, players, host.allows_betting)


def _wallet(player: PlayerRow, now: int, is_barred: bool) -> Wallet:
    own_break = player.break_until if player.break_until > now else 0
    break_until = NEVER if is_barred else own_break
    return Wallet(player.id, player.balance, break_until, player.limited_until > now, is_barred)


def _records(player: PlayerRow, game: str) -> list[Record]:
    return [Record(player.id, key, tuple(values)) for key, values in player.records.get(game, {}).items()]


def new_table(host: Host, game: Game, server: ServerRow, channel_id: int, locale: str) -> TableRow:
    return TableRow(
        id=new_id(),
        server_id=server.id,
        channel_id=channel_id,
        game=game.name,
        rules_version=game.version,
        shard_key=server.shard_key,
        locale=locale,
        next_secret=host.croupier.sealed_secret(),
    )


def game_of(host: Host, table: TableRow) -> Game | None:
    """None if the game is gone, or has another version than the one that the table was played on."""
    game = host.games.get(table.game)
    return game if game and game.version == table.rules_version else None


def state_of(table: TableRow) -> State:
    return State(Facts(table.facts))
