"""A tournament as it is loaded for a change, and its start, its payout and its calling off."""

from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass
from random import Random
from typing import Literal, Self

from bot.host.core import Host, Refused, Returned
from bot.host.scores.ratings import Placed
from bot.host.scores.results import Scorer, score_whole_game
from bot.host.tables.saving import account_of
from bot.host.tables.unattended import close_without_rules
from bot.host.tournaments import bracket
from bot.host.tournaments.bracket import Heat, Round
from bot.host.wallets import find_server, locale_in, log_own_receipt, players_in, profile_of, settings_of
from bot.limits import DAY
from bot.match.game import Game
from bot.match.view import Profile
from bot.store.change import Change
from bot.store.queries import tournaments as tournament_queries
from bot.store.rows import PlayerRow, ResultRow, ServerRow, TournamentRow

WON = "won"
LONGEST_ROUND = DAY
CalledOff = Literal["cancelled", "too-few", "lapsed", "house", "season", "update", "stuck", "no-threads"]


@dataclass(frozen=True)
class Award:
    player: int
    place: int
    chips: int
    net: int
    """What they won at play. As at a night, what the house adds is no part of that."""


@dataclass(frozen=True)
class TournamentView:
    id: int
    server_id: int
    number: int
    channel_id: int
    message_id: int
    version: int
    game: str
    locale: str
    entry: int
    prize: int
    deadline: int
    is_scheduled: bool
    opener: int
    entrants: list[int]
    withdrawn: list[int]
    turned_away: list[int]
    rounds: list[Round]
    ending: str
    is_allowed: bool
    """False for a sign-up that the house rules have since forbidden."""
    people: dict[int, Profile]

    def player_of(self, user_id: int) -> int:
        """0 if they have no part in it."""
        return next((key for key, person in self.people.items() if person.user_id == user_id), 0)

    @property
    def prizes(self) -> list[int]:
        """By place."""
        count = len(self.entrants)
        parts = [bracket.prizes_by_place(chips, count) for chips in (self.entry * count, self.prize)]
        return [sum(each) for each in zip(*parts, strict=True)]

    @property
    def awards(self) -> list[Award]:
        """Once it has been won, and the best first."""
        places = bracket.final_places(self.rounds, self.withdrawn)
        entries, added = (bracket.prizes(chips, places) for chips in (self.entry * len(places), self.prize))
        return [
            Award(player, place, entries[player] + added[player], entries[player] - self.entry)
            for player, place in places.items()
        ]

    @property
    def unseated(self) -> list[Heat]:
        """Those that wait for their table."""
        heats = self.rounds[-1] if self.rounds and not self.ending else []
        return [heat for heat in heats if not (heat.places or heat.table_id)]


@dataclass(frozen=True)
class LoadedTournament:
    host: Host
    change: Change
    server: ServerRow
    row: TournamentRow
    rounds: list[Round]
    """`save` writes them back into the row."""

    @classmethod
    def of(cls, host: Host, change: Change, server: ServerRow, row: TournamentRow) -> Self:
        return cls(host, change, server, row, [[Heat(**heat) for heat in heats] for heats in row.rounds])

    @property
    def game(self) -> Game | None:
        """None if it has been taken away, or has tournaments no more."""
        game = self.host.games.get(self.row.game)
        return game if game and game.tournament else None

    @property
    def undecided(self) -> list[Heat]:
        return [heat for heats in self.rounds[-1:] for heat in heats if not heat.places]

    @property
    def chance(self) -> Random:
        return Random(self.host.croupier.random_secret())

    def save(self) -> None:
        self.row.rounds = [[asdict(heat) for heat in heats] for heats in self.rounds]
        self.row.due_at = self.change.now
        self.change.save(self.row)

    async def view(self) -> TournamentView:
        row, is_changed = self.row, self.row.id in self.change.saved
        players = await players_in(
            self.host.db, self.change, {row.opener_id, *row.entrants, *row.turned_away}
        )
        return TournamentView(
            id=row.id,
            server_id=row.server_id,
            number=row.number,
            channel_id=row.channel_id,
            message_id=row.message_id,
            version=row.version + is_changed,
            game=row.game,
            locale=locale_in(self.server, row.locale),
            entry=row.entry,
            prize=row.prize,
            deadline=row.deadline,
            is_scheduled=row.is_scheduled,
            opener=row.opener_id,
            entrants=row.entrants,
            withdrawn=row.withdrawn,
            turned_away=row.turned_away,
            rounds=self.rounds,
            ending=row.ending,
            is_allowed=bool(self.rounds) or self._is_allowed,
            people={key: profile_of(player) for key, player in players.items()},
        )

    @property
    def _is_allowed(self) -> bool:
        try:
            self.require_allowed()
        except Refused:
            return False
        return True

    def require_allowed(self) -> None:
        """By the house rules as they stand. Once it has started it finishes, as a hand does."""
        settings, row = settings_of(self.server), self.row
        settings.require_open_in(row.places, row.game)
        if self.game is None:
            raise Refused("game-off")
        if row.entry and not (self.host.allows_betting and settings.allows_betting_in(row.places)):
            raise Refused("betting-off")
        if row.entry and not settings.gifts:
            raise Refused("gifts-off")
        if 0 < row.entry < settings.smallest_bet:
            raise Refused("below-smallest", chips=settings.smallest_bet)
        if row.entry > settings.largest_bet:
            raise Refused("above-largest", chips=settings.largest_bet)

    def require_able_to_stake(self, player: PlayerRow) -> None:
        if self.row.entry and settings_of(self.server).bars(player.roles):
            raise Refused("barred")
        if self.row.entry and player.break_until > self.change.now:
            raise Refused("on-a-break", until=player.break_until)

    def withdraw(self, player: PlayerRow) -> None:
        """Before the start the entry goes back. After it, the caller must also unseat them."""
        row = self.row
        if self.rounds:
            row.withdrawn = [*row.withdrawn, player.id]
        else:
            row.entrants = [each for each in row.entrants if each != player.id]
            self.change.transfer(row, account_of(player), row.entry, "entry-refund")
        self.save()

    async def start(self) -> None:
        """Whoever may no longer stake takes their entry back first."""
        self.require_allowed()
        for player in (await players_in(self.host.db, self.change, self.row.entrants)).values():
            try:
                self.require_able_to_stake(player)
            except Refused:
                self.withdraw(player)
                self.row.turned_away = [*self.row.turned_away, player.id]
        if len(self.row.entrants) < 2:
            raise Refused("too-few-entrants")
        scorer = await Scorer.load(self.host.db, self.change, self.server)
        if scorer.night:
            self.row.night_id = scorer.night.id
            self.change.scored_nights.add(scorer.night.id)  # or its end might miss this tournament
        self.begin_round(self.row.entrants)

    def begin_round(self, players: list[int]) -> None:
        assert self.game
        assert self.game.tournament
        self.rounds.append(bracket.next_round(players, self.game.tournament.seats, self.rounds, self.chance))
        for heat in self.undecided:
            if len(heat.players) == 1:
                heat.decide({}, (), self.chance)
        self.row.deadline = self.change.now + LONGEST_ROUND
        self.save()

    async def pay_out(self, game: Game) -> None:
        """It counts as one whole game."""
        db, change, row = self.host.db, self.change, self.row
        awards = (await self.view()).awards
        players = await players_in(db, change, row.entrants)
        scorer = await Scorer.load(db, change, self.server, row.night_id)
        scorer.count_play((each for each in players.values() if each.user_id), game.name)
        change.transfer(None, row, row.prize, "tournament-prize")
        counted = []
        for award in awards:
            player = players[award.player]
            change.transfer(row, account_of(player), award.chips, "tournament-prize")
            figures = award.place, award.net, player.balance
            change.added.append(
                ResultRow(row.server_id, row.id, game.name, player.id, "place", *figures, change.now)
            )
            scorer.add_result(player, game.name, award.net)
            if player.id in row.counted or award.place == 1:
                counted.append(Placed(player, award.place))
        if any(not each.has_won for each in counted):
            await score_whole_game(db, scorer, game, counted)
        self._end(WON)

    async def call_off(self, why: CalledOff) -> None:
        """Every entry goes back, also to those who are out."""
        db, change, row = self.host.db, self.change, self.row
        for player in (await players_in(db, change, row.entrants)).values():
            change.transfer(row, account_of(player), row.entry, "entry-refund")
        tables = await tournament_queries.tables_by_id(db, [heat.table_id for heat in self.undecided])
        still_open = [table for table in tables.values() if table.closed_at is None]
        await close_without_rules(db, change, still_open, "called-off")
        self._end(why)

    def _end(self, ending: str) -> None:
        self.row.ending = ending
        self.save()
        log_own_receipt(self.change, self.server, "tournament-end")


async def change_tournament(
    host: Host, tournament_id: int, decide: Callable[[LoadedTournament], Awaitable[Returned]]
) -> Returned | None:
    """In one commit that nobody asked for. None if the tournament is gone."""

    async def load_and_decide(change: Change) -> Returned | None:
        row = await tournament_queries.by_id(host.db, tournament_id)
        server = row and await find_server(host.db, row.server_id)
        return await decide(LoadedTournament.of(host, change, server, row)) if row and server else None

    async with host.channel_locks[tournament_id]:
        return await host.transact(None, load_and_decide)
