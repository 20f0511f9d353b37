"""The open table: a hand, its result, or the table at rest."""

from discord import ButtonStyle

from bot.chat.cards import FACE_DOWN, spread
from bot.chat.game import Canvas
from bot.chat.screen import FELT, GOLD, RED, Button, Screen
from bot.facts import Fact

MOST_LINES = 15
MOST_OFFERS = 2


def draw_open_table(canvas: Canvas) -> Screen:
    facts, t = canvas.view.facts, canvas.t
    if hand := facts.one("hand"):
        return _hand(canvas, hand)
    last, answers = facts.one("last-hand"), facts.all("answer")
    lines = [t("acey-at-rest")]
    if last.get("third"):
        lines = [*spread(last["cards"][0], last["third"], last["cards"][1], t), "", *_answers(canvas)]
    if seated := [seat["player"] for seat in facts.all("seat")]:
        shown_already = last.get("third") and set(seated) == {answer["player"] for answer in answers}
        lines += [] if shown_already else [t("acey-seated", names=names(canvas, seated))]
    results = {answer["result"] for answer in answers}
    colour = GOLD if "won" in results else RED if "lost" in results else FELT
    return Screen("\n".join(lines), t("acey-title"), [[deal_button(canvas, again=bool(last))]], colour=colour)


def deal_button(canvas: Canvas, again: bool) -> Button:
    label = canvas.t("acey-deal-again" if again else "acey-deal-first")
    return canvas.button(canvas.view.facts.one("legal"), label, ButtonStyle.primary, anew=True)


def names(canvas: Canvas, players: list[int]) -> str:
    return ", ".join(_capped(canvas, [canvas.name(player) for player in players]))


def _hand(canvas: Canvas, hand: Fact) -> Screen:
    facts, t = canvas.view.facts, canvas.t
    offers, answers = facts.all("offer")[-MOST_LINES:], facts.all("answer")
    offered = [offer["stake"] for offer in offers[-MOST_OFFERS:]]
    pays = {each["stake"]: each["winnings"] for each in facts.all("pays")}
    bets = sorted(
        (legal for legal in facts.all("legal") if legal["name"] == "bet"),
        key=lambda legal: (legal["args"][0] not in offered, legal["args"][0]),
    )[:4]
    stakes = [legal["args"][0] for legal in bets]
    lines = [
        *spread(hand["cards"][0], FACE_DOWN, hand["cards"][1], t),
        t("acey-chance", percent=facts.one("odds")["percent"]),
        " · ".join(t("acey-pays", stake=stake, winnings=pays[stake]) for stake in stakes)
        or t("acey-no-only-pass"),
        "",
        *_answers(canvas),
        *(t("acey-offer", name=canvas.name(offer["player"]), stake=offer["stake"]) for offer in offers),
    ]
    spoken_for = {each["player"] for each in answers + offers}
    if awaited := [seat["player"] for seat in facts.all("seat") if seat["player"] not in spoken_for]:
        lines.append(t("acey-waiting", names=names(canvas, awaited)))
    if answers:
        lines.append(t("acey-turns", when=canvas.deadline))
    buttons = [
        canvas.button(
            legal,
            t("bet-button", chips=stake),
            ButtonStyle.secondary if offered and stake not in offered else ButtonStyle.primary,
        )
        for legal, stake in zip(bets, stakes, strict=True)
    ]
    buttons += [
        canvas.button(legal, t("acey-pass-button")) for legal in facts.all("legal") if legal["name"] == "pass"
    ]
    return Screen("\n".join(lines).strip(), t("acey-title"), [buttons])


def _answers(canvas: Canvas) -> list[str]:
    lines = [
        canvas.t(
            f"acey-answer-{answer['result']}",
            name=canvas.name(answer["player"]),
            stake=answer["stake"],
            winnings=answer["winnings"],
            balance=canvas.balance(answer["player"]),
        )
        for answer in canvas.view.facts.all("answer")
    ]
    return _capped(canvas, lines)


def _capped(canvas: Canvas, items: list[str]) -> list[str]:
    more = len(items) - MOST_LINES
    return items[:MOST_LINES] + ([canvas.t("acey-and-more", count=more)] if more > 0 else [])
