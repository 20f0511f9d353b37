"""The pot table: its lobby, a turn, or the share-out."""

from discord import ButtonStyle

from bot.chat.cards import FACE_DOWN, card_name, faces, spread
from bot.chat.game import Canvas
from bot.chat.screen import GOLD, Button, Screen
from bot.facts import Fact
from bot.games.acey.open_screen import deal_button, names
from bot.host.view import View

STYLES = {
    "join": ButtonStyle.primary,
    "deal": ButtonStyle.success,
    "bet": ButtonStyle.primary,
    "call": ButtonStyle.primary,
}


def is_pot_table(view: View) -> bool:
    return bool(view.facts.one("pot") or view.facts.one("event"))


def draw_pot_table(canvas: Canvas) -> Screen:
    facts, t = canvas.view.facts, canvas.t
    pot, events = facts.one("pot"), [_event(canvas, event) for event in facts.all("event")]
    if not pot:
        text = "\n".join([*events, "", t("acey-pot-again")])
        return Screen(text, t("acey-pot-title"), [[deal_button(canvas, again=False)]], colour=GOLD)
    seats = [seat["player"] for seat in sorted(facts.all("seat"), key=lambda seat: seat["order"])]
    offered = sorted(facts.all("legal"), key=lambda legal: legal["name"] == "pass")
    rows = [[_button(canvas, legal) for legal in offered]]
    if pot["phase"] == "lobby":
        text = t(
            "acey-lobby",
            ante=pot["ante"],
            rounds=pot["rounds"],
            names=names(canvas, seats),
            when=canvas.deadline,
        )
        return Screen(text, t("acey-pot-title"), rows)
    go = facts.one("go")
    wallets = [t("acey-seat", name=canvas.name(seat), chips=canvas.balance(seat)) for seat in seats]
    lines = [
        *events,
        *[""] * bool(events),
        t("acey-pot-turn", name=canvas.name(go["player"]), pot=pot["chips"], when=canvas.deadline),
        *_cards(canvas, go),
        "",
        t("acey-seats", seats=" · ".join(wallets)),
    ]
    return Screen("\n".join(lines), t("acey-pot-round", round=pot["round"], rounds=pot["rounds"]), rows)


def _cards(canvas: Canvas, go: Fact) -> list[str]:
    facts, t = canvas.view.facts, canvas.t
    if go["needs"] == "ace-call":
        ace = go["cards"][0]
        return [f"# {faces([ace, FACE_DOWN])}", t("acey-call-ace", card=card_name(ace, t))]
    lines = spread(go["cards"][0], FACE_DOWN, go["cards"][1], t)
    if go["needs"] == "pair-call" or go["call"] != "none":
        lines.append(t(f"acey-called.{go['call']}"))
    for each in facts.all("chances"):
        percent = round(100 * each["wins"] / each["unseen"])
        lines.append(
            t(f"acey-chances.{each['call']}", percent=percent, wins=each["wins"], unseen=each["unseen"])
        )
    lines.append(t("acey-worst-case", times=go["post-pays"], posts=facts.one("chances")["posts"]))
    if most := facts.one("most"):
        lines.append(t("acey-most", chips=most["stake"], worst=most["worst-case"]))
    return lines


def _event(canvas: Canvas, event: Fact) -> str:
    player = event["player"]
    who: Fact = {"name": canvas.name(player), "balance": canvas.balance(player)} if player else {}
    return canvas.t(f"acey-event.{event['what']}", chips=event["chips"], cards=faces(event["cards"]), **who)


def _button(canvas: Canvas, legal: Fact) -> Button:
    t, name = canvas.t, legal["name"]
    if name == "bet":
        label = t("bet-button", chips=legal["args"][0])
    else:
        label = t(f"acey-{'-'.join([name, *legal['args']])}-button")
    # Starting posts anew, so that the lobby keeps showing the commitment to the first deck.
    return canvas.button(legal, label, STYLES.get(name, ButtonStyle.secondary), anew=name == "deal")
