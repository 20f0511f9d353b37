"""A few people who keep one opening of one game going in a channel. They know the game only by its offers."""

from bot.match.context import LEAVE
from bot.playground.discord.messages import is_private
from bot.screens.table import TO_MOVE
from tests.faults.offers import offers
from tests.faults.rig import reader, t, text

AMOUNTS = ("2", "5", "10", "20", "400")
MOST_REFUSALS_IN_A_ROW = 6  # then they take the table to be gone
MOST_QUESTIONS = 3  # between a tap and its move, as in "Are you sure?"
LEAVING_WEIGHT = 0.02  # against 1 for any other move, so that most games are played to their end


class Party:
    def __init__(self, crowd, game, opening, channel, people, rng):
        self._crowd, self._rig, self._rng = crowd, crowd.rig, rng
        self.game, self.channel = game, channel
        self._opening, self.people = opening, people
        self._refusals_in_a_row = 0

    async def act(self):
        table = self.table()
        if table is None or self._refusals_in_a_row >= MOST_REFUSALS_IN_A_ROW:
            self._refusals_in_a_row = 0
            await self._open()
            return
        person, chance = self._whose_go(table), self._rng.random()
        if chance < 0.03:
            await self._open()
        elif chance < 0.09:
            await self._look_around(person, table)
        else:
            message = await self._where_to_play(person, table)
            # Out of turn, a hand offers nothing but leaving.
            if chance < 0.2 or all(each.verb == LEAVE for each in self._moves(message)):
                await self._type_a_move(person, message)
            elif chance < 0.25:
                await self._tap_at_once(person, message)
            else:
                await self._tap(person, message, self._pick(self._moves(message)))

    def table(self):
        """The newest message of a table in play, but not a private hand: that is beside its table."""
        shared = (each for each in self._in_play() if not (is_private(each) and self.game.hidden_hands))
        return next(shared, None)

    def _in_play(self):
        """This game's tables and hands, newest first."""
        for message in reversed(self.channel.messages.values()):
            ways_in = [each for each in offers(message) if each.table and (each.verb or each.kind == "hand")]
            if message["embeds"] and any(each.game == self.game.name for each in ways_in):
                yield message

    async def _where_to_play(self, person, table):
        """Their hand, which they open if need be and now and then anyway. With no hand, the table."""
        button = next((each for each in offers(table) if each.kind == "hand"), None)
        if button is None:
            return table
        hand = next((each for each in self._in_play() if reader(each) == person.id), None)
        if not hand or self._rig.witness.tables[hand["id"]] != button.table or self._rng.random() < 0.1:
            hand = await self._press(person, table, button)
        return hand if self._moves(hand) else table

    def _moves(self, message):
        return [each for each in offers(message) if each.verb and each.game == self.game.name]

    def _whose_go(self, table):
        if is_private(table):
            return self._rig.stand_in.people[reader(table)]
        marked_lines = [line for line in text(table).splitlines() if TO_MOVE in line]
        to_move = [each for each in self.people if each.name in "".join(marked_lines)]
        named = [each for each in self.people if each.name in text(table)]
        if to_move and self._rng.random() < 0.9:
            return to_move[0]
        if named and self._rng.random() < 0.6:
            return self._rng.choice(named)
        return self._rng.choice(self.people)

    async def _open(self):
        """By its button in `/help`, or by its command, which can add a stake or name an opponent."""
        person, command = self._rng.choice(self.people), self.game.commands[self._opening.verb]
        if command.name and self._rng.random() < 0.8:
            await self._type(person, command, self._opening.arguments)
            return
        page = await self._ask(person, "help")
        for offer in offers(page):
            if offer.custom_id == f"help-game:{self.game.name}":
                page = await self._press(person, page, offer)
        for offer in self._moves(page):  # which leaves out any that would be refused
            if offer.label == self.game.texts(t.locale)(self._opening.label):
                await self._tap(person, page, offer)

    async def _tap_at_once(self, person, table):
        """Somebody else gets in first, or the same thumb slips."""
        move = self._pick(self._moves(table))
        if move.kind == "play":
            first = person if is_private(table) else self._rng.choice(self.people)
            self._rig.sent.append(await self._send(first, table, move))
        await self._tap(person, table, move)

    def _pick(self, moves):
        weights = [LEAVING_WEIGHT if each.verb == LEAVE else 1 for each in moves]
        return self._rng.choices(moves, weights)[0]

    async def _tap(self, person, message, move):
        """Goes on through any modal or question that stands between the tap and the move."""
        for _ in range(MOST_QUESTIONS):
            if move.kind == "ask":
                await self._fill_in(person, message, move)
                return
            if move.kind == "pick":
                message = await self._press(person, message, move)
                if not (moves := [each for each in self._moves(message) if each.kind == "play"]):
                    return
                move = self._rng.choice(moves)
            if move.kind == "ask-first":
                message = await self._press(person, message, move)
            else:
                message = await self._try(await self._send(person, message, move))
            follow_ups = self._moves(message) if is_private(message) and not message["embeds"] else []
            if not follow_ups:
                return
            move = self._rng.choice(follow_ups)

    async def _fill_in(self, person, message, move):
        modal = await self._press(person, message, move)
        if "custom_id" not in modal:  # the bot was too busy to ask
            return
        number = self._rng.randint(move.least, move.most) if move.most else self._rng.randint(1, 20)
        await self._try(await self._rig.stand_in.submit(person, self.channel, modal, str(number), message))

    async def _type_a_move(self, person, table):
        """One whose button is on the table, or now and then any."""
        commands = [each for each in self.game.commands.values() if each.name and each.verb != LEAVE]
        verbs = {each.verb for each in self._moves(table)}
        offered = [each for each in commands if each.verb in verbs]
        is_guessing = not offered or self._rng.random() < 0.4
        await self._type(person, self._rng.choice(commands if is_guessing else offered), {})

    async def _type(self, person, command, fixed):
        name, values = f"{self.game.name} {command.name}", {}
        for option in command.options:
            if option.name in fixed:
                value = fixed[option.name]
                values[option.typed_as] = str(value) if option.type == "amount" else value
            elif option.type in ("card", "step", "move", "seat"):
                suggestions = await self._suggestions(person, name, option)
                if not suggestions:
                    return
                values[option.typed_as] = self._rng.choice(suggestions)
            elif option.required or self._rng.random() < 0.6:
                values[option.typed_as] = self._value_for(option, person)
        await self._try(await self._rig.stand_in.slash(person, self.channel, name, **values))

    def _value_for(self, option, person):
        match option.type:
            case "amount":
                return self._rng.choice(AMOUNTS)
            case "integer" if option.required:
                return self._rng.randint(option.least, option.most)
            case "integer":  # mostly the least, which for a number of computers leaves the table to people
                return min(option.least + self._rng.choice([0, 0, 0, 1, 2]), option.most)
            case "choice":
                return self._rng.choice(option.choices)
            case "several":
                return str(self._rng.randint(1, 6))
            case "player":
                return self._rng.choice([each for each in self.people if each is not person])
        return "lucky"

    async def _suggestions(self, person, command, option):
        exchange = await self._rig.stand_in.suggest(person, self.channel, command, option.typed_as, "")
        suggestions = await self._crowd.answer_to(exchange)
        self._rig.witness.note_suggestions(exchange, suggestions)
        return [each["value"] for each in suggestions["choices"]]

    async def _look_around(self, person, table):
        """At whatever could give a secret away: the commands and buttons that make no move."""
        declared = {f"{self.game.name} {each.name}" for each in self.game.commands.values()}
        of_this_game = {name for name in self._rig.stand_in.commands if name.split()[0] == self.game.name}
        commands = sorted(of_this_game - declared - {f"{self.game.name} rules"})
        message = table
        if self._rng.random() < 0.5:
            message = await self._ask(person, self._rng.choice(commands))
        for _ in range(2):  # as from Fair? to Check deck
            if others := [each for each in offers(message) if not each.verb]:
                message = await self._press(person, message, self._rng.choice(others))

    async def _try(self, exchange):
        self._rig.sent.append(exchange)
        message = await self._crowd.answer_to(exchange)
        is_move = await self._crowd.count_if_a_move(exchange)
        self._refusals_in_a_row = 0 if is_move else self._refusals_in_a_row + 1
        return message

    async def _ask(self, person, command):
        return await self._crowd.answer_to(await self._rig.ask(person, self.channel, command))

    async def _press(self, person, message, offer):
        """For a button that makes no move."""
        self._rig.asked.append(exchange := await self._send(person, message, offer))
        return await self._crowd.answer_to(exchange)

    async def _send(self, person, message, offer):
        stand_in = self._rig.stand_in
        if offer.menu:
            return await stand_in.choose(person, self.channel, message, offer.menu, offer.custom_id)
        return await stand_in.click(person, self.channel, message, offer.custom_id)
