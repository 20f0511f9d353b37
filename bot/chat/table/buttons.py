"""Playing at a table and looking at it, for any game: the buttons, some of which are commands too."""

from dataclasses import replace

from bot.chat.announcements import leaderboard_text
from bot.chat.explain import confirmation
from bot.chat.interaction import Interaction, Shown
from bot.chat.slash import button
from bot.chat.table.options import field_of
from bot.host.core import Refused
from bot.host.scores import rankings
from bot.host.tables import lobby
from bot.host.tables import play as tables
from bot.host.tables.request import Request
from bot.host.tables.verify import StillHidden, check_deck
from bot.match.context import ASIDE, EVERYONE, JOIN, LEAVE, LOOK
from bot.match.options import Option
from bot.match.view import ANY, TableView
from bot.screens.moves import labelled_moves
from bot.screens.screen import GOLD, Button, Question, Screen, choices, custom_id
from bot.screens.verification import fairness_screen, verification_screen
from bot.screens.words import Words, name_of

SEATING = {JOIN: "you-joined", LEAVE: "you-left"}


async def play_request(interaction: Interaction, request: Request) -> Shown:
    interaction.pressed_table = request.table_id
    table = await tables.play(interaction.host, interaction.origin, request)
    is_pressed = table.table_id == request.table_id
    verb = JOIN if table.has_joined else request.verb
    if verb in SEATING and not table.public.is_finished and not table.public.is_private:
        return Shown(table, "seating", is_pressed, interaction.t(SEATING[verb]))
    return Shown(table, "hand" if table.own.facts.one(ASIDE) else "move", is_pressed)


async def look(interaction: Interaction, game: str, table_id: int = 0) -> TableView | None:
    """A button's table, or else the one that the player has in this channel."""
    return await tables.look(interaction.host, interaction.origin, Request(game, LOOK, table_id=table_id))


async def pressed_table(interaction: Interaction, game: str, table_id: int) -> TableView:
    """From here on the replies are in that game's words."""
    interaction.at_game(game)
    table = await look(interaction, game, table_id)
    if table is None:
        raise Refused("table-closed")
    return table


async def show_table(interaction: Interaction, name: str) -> Shown:
    game = interaction.at_game(name)
    table = await look(interaction, name)
    if table is None and LOOK in game.commands:
        table = await tables.play(interaction.host, interaction.origin, Request(name, LOOK))
    if table is None:
        raise Refused("no-table")
    return Shown(table)


@button("play")
@button("play-anew")  # on the messages of release 0.1.0
async def play(
    interaction: Interaction, game: str, table_id: int, stage: int, verb: str, *values: int | str
) -> Shown:
    return await play_request(interaction, _request(interaction, game, table_id, stage, verb, values))


@button("ask")
async def ask(
    interaction: Interaction,
    game: str,
    table_id: int,
    stage: int,
    verb: str,
    position: int,
    least: int,
    most: int,
    *values: int | str,
) -> Question:
    """For the number that a move leaves to the player. A `most` of 0 says nothing of its range."""
    option, t = _number_option(interaction, game, verb, position), interaction.t
    if option.type == "integer" and not most:
        least, most = option.least, option.most
    own = f"ask-{verb}"
    label = t(own if t.has(own) else f"ask-for-{option.type}")
    hint = t("ask-range", least=least, most=most) if most else t("ask-examples")
    return Question(
        t("title"), label, hint, custom_id("typed", game, table_id, stage, verb, position, *values)
    )


@button("typed")
async def play_typed(
    interaction: Interaction,
    game: str,
    table_id: int,
    stage: int,
    verb: str,
    position: int,
    *values: int | str,
) -> Shown:
    option = _number_option(interaction, game, verb, position)
    request = _request(interaction, game, table_id, stage, verb, values, option)
    field, typed = field_of(option), interaction.typed_text
    table = await look(interaction, game, table_id) if field.needs_the_table(typed) else None
    arguments = {**request.arguments, **field.read(interaction, typed, table)}
    return await play_request(interaction, replace(request, arguments=arguments, typed=option.name))


@button("play-instead")
async def play_instead(
    interaction: Interaction,
    leaving: int,
    game: str,
    table_id: int,
    stage: int,
    verb: str,
    *values: int | str,
) -> Shown:
    request = _request(interaction, game, table_id, stage, verb, values)
    return await play_request(interaction, replace(request, leaving=leaving))


@button("ask-first")
async def ask_first(
    interaction: Interaction, game: str, table_id: int, verb: str, *values: int | str
) -> Screen | Shown:
    """For a move that cannot be taken back, and sits where a thumb may slip."""
    pressed = _request(interaction, game, table_id, 0, verb, values).arguments
    table, t = await pressed_table(interaction, game, table_id), interaction.t
    if table.public.is_finished:
        return Shown(table, "refusal", is_pressed=True, note=t("no-table-closed"))
    words = Words(t, table.people)
    moves = labelled_moves(table.own, words, lambda legal: (legal.verb, legal.arguments) == (verb, pressed))
    labels = [label for _, label in moves]
    if not labels:
        raise Refused("not-your-button")
    question = t(f"sure-{verb}" if t.has(f"sure-{verb}") else "sure")
    # With no stage, so that it still holds if the other player moves meanwhile.
    return confirmation(question, labels[0], custom_id("play", game, table_id, 0, verb, *values), t)


@button("pick")
async def pick(
    interaction: Interaction, game: str, table_id: int, stage: int, verb: str, *first: int | str
) -> Shown:
    """The first of a move's two taps, or with no value the way back from it. It is no step."""
    table, t = await pressed_table(interaction, game, table_id), interaction.t
    if table.public.stage != stage:
        return Shown(table, "refusal", is_pressed=True, note=t("no-stale"))
    if not table.own.own_moves(verb):
        raise Refused("not-your-pick")
    return Shown(replace(table, picked=(verb, first[0]) if first else None), is_pressed=True)


@button("table")
async def bring_up(interaction: Interaction, game: str, table_id: int) -> Shown:
    table = await pressed_table(interaction, game, table_id)
    return Shown(table, is_pressed=not interaction.is_from_private)


@button("hand")
async def show_hand(interaction: Interaction, game: str, table_id: int = 0) -> Shown:
    interaction.at_game(game)
    table = await look(interaction, game, table_id)
    if table is None:
        raise Refused("table-closed" if table_id else "no-table")
    if not (table.has_a_hand or (interaction.is_from_private and table.own.viewer != EVERYONE)):
        if table.is_guest and table_id:  # where this tap may be the only chance to mend the table
            return Shown(table, "refusal", is_pressed=True, note=interaction.t("no-no-hand"))
        raise Refused("no-hand")
    return Shown(table, "hand", is_pressed=bool(table_id))


@button("lobby-people")
async def show_lobby(interaction: Interaction, game: str, table_id: int) -> Screen:
    interaction.at_game(game)
    t, people = interaction.t, await lobby.removable(interaction.host, interaction.origin, table_id)
    words = Words(t, people, markup=False).telling_apart(list(people))
    buttons = [Button(words.name(player), custom_id("lobby-remove", table_id, player)) for player in people]
    return Screen(t("lobby-remove-whom"), rows=choices(buttons, t("lobby-remove-button")), private=True)


@button("lobby-remove")
async def remove_from_lobby(interaction: Interaction, table_id: int, player: int) -> Screen:
    table = await lobby.remove(interaction.host, interaction.origin, table_id, player)
    interaction.to_announce = [table]
    name = name_of(table.people[player], interaction.t)
    return Screen(interaction.t("lobby-removed", name=name), private=True, replaces=True)


@button("fairness")
async def show_fairness(interaction: Interaction, game: str, table_id: int) -> Screen:
    interaction.at_game(game)
    table = await look(interaction, game, table_id)
    if table is None:
        return await show_verification(interaction, table_id=table_id)
    return fairness_screen(table, interaction.t)


@button("verify")
async def verify(interaction: Interaction, table_id: int, number: int) -> Screen:
    return await show_verification(interaction, table_id=table_id, number=number)


async def show_verification(interaction: Interaction, **which: int | str) -> Screen:
    try:
        source = await check_deck(interaction.host, interaction.origin, **which)
    except StillHidden as refusal:
        _use_words_of(interaction, refusal.game)
        raise
    _use_words_of(interaction, source.game)
    return verification_screen(source, interaction.t)


def _use_words_of(interaction: Interaction, game: str) -> None:
    """A game may have its own word for a deck, and may have been taken away since."""
    if game in interaction.host.games:
        interaction.at_game(game)


@button("ranking")
async def show_ranking(interaction: Interaction, game: str) -> Screen:
    interaction.at_game(game)
    leaderboard = await rankings.ratings(interaction.host, interaction.origin, game)
    t = interaction.shared_texts(leaderboard.season)
    text = leaderboard_text(leaderboard, "ranking-row", t) or t("ranking-empty")
    return Screen(text, t("ranking-title", game=t("title")), colour=GOLD)


def _request(
    interaction: Interaction,
    game: str,
    table_id: int,
    stage: int,
    verb: str,
    values: tuple[int | str, ...],
    to_type: Option | None = None,
) -> Request:
    """An update may have changed the command since its button was made. A modal asks for `to_type`."""
    command = interaction.at_game(game).commands.get(verb)
    if command is None or len(values) > len(command.button_arguments):
        raise Refused("outdated")
    given = {
        name: value for name, value in zip(command.button_arguments, values, strict=False) if value != ANY
    }
    if not all(command.button_arguments[name].takes(value) for name, value in given.items()):
        raise Refused("outdated")
    # A player may be left out, since the table that the button names has led to them.
    if any(option is not to_type and option.type != "player" for option in command.missing(given)):
        raise Refused("outdated")
    return Request(game, verb, given, table_id=table_id, stage=stage, again=not table_id)


def _number_option(interaction: Interaction, game: str, verb: str, position: int) -> Option:
    command = interaction.at_game(game).commands.get(verb)
    match command.options[position : position + 1] if command else ():
        case [option] if option.is_number:
            return option
    raise Refused("outdated")
