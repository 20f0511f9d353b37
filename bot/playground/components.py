"""Buttons, menus and a modal's text inputs, as Discord's API describes them."""

from bot.playground.world import Json

ROW, BUTTON, MENU, TEXT_INPUT, LABEL = 1, 2, 3, 4, 18


def controls(message: Json) -> list[Json]:
    """Its buttons and menus, in reading order."""
    return [control for row in message["components"] for control in row["components"]]


def text_inputs(modal: Json) -> list[Json]:
    """Each with its label, whether a Label component holds it or, in the older way, a row."""
    return [
        holder["component"] | {"label": holder.get("label"), "description": holder.get("description")}
        if holder["type"] == LABEL
        else holder["components"][0]
        for holder in modal["components"]
    ]


def filled_in(modal: Json, text: str) -> Json:
    """The data of a submission that has this text in each input."""
    submitted: list[Json] = []
    for holder, text_input in zip(modal["components"], text_inputs(modal), strict=True):
        answer = {"type": TEXT_INPUT, "custom_id": text_input["custom_id"], "value": text}
        if holder["type"] == LABEL:
            submitted.append({"type": LABEL, "component": answer})
        else:
            submitted.append({"type": ROW, "components": [answer]})
    return {"custom_id": modal["custom_id"], "components": submitted}
