"""A game's drawing of its table, with what all tables get: pings, commitments and a way to check decks."""

from bot.chat.game import Canvas, Game
from bot.chat.screen import Button, Screen, custom_id
from bot.host.view import View
from bot.texts import Texts


def table_screen(
    game: Game, view: View, viewer: int = 0, locale: str = "", after_move: bool = False
) -> Screen:
    """With a `locale` it is private, in that language. `viewer` is the Discord id of whoever asked."""
    t = Texts(locale or view.locale)
    calls = [(view.players[ping["player"]], ping["reason"]) for ping in view.facts.all("ping") if after_move]
    calls = [(player, reason) for player, reason in calls if player.user_id not in (None, viewer)]
    reader = calls[0][0] if calls else view.player_for(viewer)
    screen = game.draw(Canvas(view, t, reader))
    screen.private, screen.reports_a_move = bool(locale), after_move
    screen.pings = [player.user_id for player, _ in calls if player.user_id]
    screen.lead = "\n".join(t(f"ping-{reason}", player=f"<@{player.user_id}>") for player, reason in calls)
    screen.footer = "\n".join(filter(None, [screen.footer, *_fairness(view, t)]))
    if view.spent_deck and not view.deck:
        check = Button(
            t("verify-button", number=view.spent_deck), custom_id("verify", view.table_id, view.spent_deck)
        )
        if not screen.rows or len(screen.rows[-1]) > 2:
            screen.rows.append([])
        screen.rows[-1].append(check)
    return screen


def _fairness(view: View, t: Texts) -> list[str]:
    lines = []
    if deck := view.deck:
        lines.append(
            t(
                "deck-sealed" if deck.promised else "deck-unpromised",
                number=deck.number,
                start=deck.commitment[:8],
            )
        )
        lines[-1] += " " + t("deck-cut", cut=deck.cut) if deck.cut else ""
    if view.next_commitment:  # in groups, so that a phone can break the line
        lines.append(t("deck-next", commitment=bytes.fromhex(view.next_commitment).hex(" ", 8)))
    return lines
