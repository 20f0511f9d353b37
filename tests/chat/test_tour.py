"""Every command and kind of button, in each language and board style, and against Discord's schema."""

import json
import os
import re
from dataclasses import replace
from pathlib import Path

import discord
import jsonschema
import pytest
from discord import app_commands

from bot.chat.slash import BUTTONS
from bot.games.raton import solver
from bot.texts import Texts
from tests.support.club import new_bot
from tests.support.raton import standing, typed

ROUTES = {
    r"/applications/\d+/commands": "/applications/{application_id}/commands",
    r"/interactions/.*/callback": "/interactions/{interaction_id}/{interaction_token}/callback",
    r"/webhooks/[^/]+/[^/]+": "/webhooks/{webhook_id}/{webhook_token}",
    r"/webhooks/.*/@original": "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
    r"/webhooks/.*/messages/\d+": "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}",
    r"/channels/\d+": "/channels/{channel_id}",
    r"/channels/\d+/threads": "/channels/{channel_id}/threads",
    r"/channels/\d+/messages": "/channels/{channel_id}/messages",
    r"/channels/\d+/messages/\d+": "/channels/{channel_id}/messages/{message_id}",
}

UPDATE, MODAL = 7, 9

OF_OLDER_RELEASES = {
    "play-anew",
    "raton-hint",
    "raton-puzzle",
    "raton-resign",
    "raton-top",
}  # see tests/releases


async def tour(club, stack, style):
    """Returns the commands and buttons used, and every answer."""
    ana, ben, cy, used, answers = club.ana, club.ben, club.cy, set(), []

    async def do(member, command, **options):
        used.add(command)
        answers.append(await member(command, **options))
        return answers[-1]

    async def press(member, screen, key=None, **values):
        game, _, name = (key or "").rpartition(" ")
        t = club.host.games[game].texts(club.locale) if game else Texts(club.locale)
        label = t(name, **values) if key else next(iter(screen.buttons))
        used.add(screen.buttons[label].split(":")[0])
        answers.append(await member.press(screen, label))
        return answers[-1]

    async def type_in(member, screen, text):
        label = Texts(club.locale)("typed-button")
        asked = await member.ask(screen, label)
        used.update(each.split(":")[0] for each in (screen.buttons[label], asked.modal["custom_id"]))
        answers.append(await member.submit(asked, text))

    page = await press(ana, await do(ana, "help"), "reddog title")
    menu = await press(ana, await press(ana, page, "help-rules-button"), "help-back-button")
    await press(ana, menu, "help-chips-button")
    for command in ("acey rules", "raton rules", "reddog rules", "privacy policy", "acey table"):
        await do(ana, command)
    for member in (ana, ben):
        await do(member, "raton board", style=style)
    await press(ana, await do(ana, "chips balance"))
    await do(ben, "chips daily")
    await do(ben, "acey join")
    stack("6d Js 9c")
    hand = await do(ana, "acey deal", cut="ñu")
    await press(ana, hand, "fairness-button")
    await type_in(ana, hand, "10")
    await do(ana, "acey bet", amount="10")
    await press(ana, await press(ana, (await club.wait(20))[0], "fairness-button"), "verify-button", number=1)
    await do(ana, "acey verify", hand=1)
    lobby = await do(ana, "acey pot", ante="5", rounds=2)
    lobby = await press(ben, lobby)
    stack("Ac Ad 2h 3c 9c 3d 9d")
    await press(ana, await press(ana, lobby, "acey button-start"))
    await press(ana, await do(ana, "acey call", choice="lower"))
    await do(ben, "acey pass")
    await do(ben, "acey leave")
    stack("2c Kd 5h")
    await press(ana, await do(ana, "reddog bet", amount="10"))
    for command in ("reddog table", "reddog verify", "eights rules"):
        await do(ana, command)

    await do(ana, "blackjack table")
    await do(ana, "blackjack bet", amount="10")
    for name in ("hint", "split", "hit", "double", "stand", "verify", "leave", "rules"):
        await do(ana, f"blackjack {name}")

    await do(ana, "holdem open", chips="200", blind="4")
    await do(ben, "holdem join", chips="200")
    await do(ana, "holdem deal", cut="ñu")
    await do(ana, "holdem raise", to="12")
    for name in ("call", "hand", "check", "table", "rules"):
        await do(ben, f"holdem {name}")
    await press(ben, await do(ben, "holdem hand"), "holdem plan", plan="call-any")
    for name in ("fold", "show", "topup", "sitout", "back", "leave"):
        await do(ana, f"holdem {name}")
    for name in ("leave", "verify"):
        await do(ben, f"holdem {name}")
    await do(ana, "holdem tournament", entry="10")
    await do(ana, "holdem leave")

    await do(ana, "eights open", computers=1)
    await do(ben, "eights join")
    stack("8c 2c 3c 4c 5c 6c 7c 9c 10c Jc Qc Kc 2d 3d 4d 5h")
    await do(ana, "eights deal")
    await club.wait(15)
    await press(ana, await do(ana, "eights table"), "hand-button")
    await ana.suggestions("eights play", "card", "")
    await do(ana, "eights play", card="8c", suit="hearts")
    for command in ("eights hand", "eights draw", "eights pass", "eights leave", "eights verify"):
        await do(ben, command)

    await do(ana, "raton start", level="kitten", side="cats", column=2)
    board = await do(ana, "raton move", to="7 8")
    await ana.suggestions("raton move", "to", "")
    for name, label in (("hint", "button-hint"), ("why", "tool-why")):
        await do(ana, f"raton {name}")
        await press(ana, board, f"raton {label}")
    await press(ana, await press(ana, await do(ana, "raton table"), "raton button-leave"))
    end = club.table()
    await press(ana, await press(ana, end, "raton tool-review"), "raton review-button.next")
    await do(ana, "raton review")
    puzzle = await do(cy, "raton puzzle")
    while club.host.games["raton"].texts(club.locale)("tool-share") not in puzzle.buttons:
        puzzle = await do(cy, "raton move", to=typed(solver.best_move(await standing(club, "puzzle"))))
    await press(cy, puzzle, "raton tool-share")
    night = await do(ana, "night start", hours=1, prize="50")
    await press(ana, await press(ana, end, "raton button-puzzle"))
    await do(ben, "raton start")
    await press(ben, await press(ben, await do(ana, "raton challenge", opponent=ben, stake="5")))
    board = club.table()
    await press(ana, await press(ben, await press(ana, board)), "raton tool-style")
    await press(ana, await do(ana, "raton resign"), "ranking-button")
    await do(ana, "raton top")
    await press(ben, night, "night-standings-button")
    for command in ("top", "profile", "night standings", "night end"):
        await do(ana, command)
    ledger = await press(ana, await do(ana, "house history", player=ana), "history-older")
    change, (_, custom_id) = next(iter(ledger.choices.items()))
    used.add(custom_id.split(":")[0])
    answers.append(await ana.choose(ledger, change))

    await do(ana, "four rules")
    await press(ana, await do(ana, "four start", level="easy"))
    await do(ana, "four drop", column=4)
    await do(ana, "four table")
    await press(ana, await press(ana, await do(ana, "four resign"), "past-button"), "past-page.on")
    for game in club.host.games:
        await do(ana, f"{game} history")
    await press(ben, await do(ana, "four challenge", stake="5"))
    await do(ben, "four resign")

    board = await press(ana, await do(ana, "chess start"), "chess pick-move", kind="pawn", **{"from": "e2"})
    await press(ana, board, "pick-again-button")
    await do(ana, "chess move", to="e4")
    for name in ("draw", "table", "rules"):
        await do(ana, f"chess {name}")
    await press(ana, await press(ana, await do(ana, "chess resign"), "past-button"), "past-file", kind="PGN")
    await do(ana, "chess challenge")
    await do(ana, "chess resign")

    for game, first, verb, options in (
        ("generala", "roll", "score", {"box": "ones"}),
        ("werewolf", "hand", "choose", {"player": f"<@{ben.id}>"}),
    ):
        await do(ana, f"{game} open", computers=3)
        await do(ben, f"{game} join")
        await do(ana, f"{game} deal")
        await do(ana, f"{game} {first}")
        await do(ana, f"{game} {verb}", **options)
        for name in ("table", "rules", "leave", "verify"):
            await do(ben, f"{game} {name}")
        await do(ana, f"{game} leave")

    await do(ana, "four challenge", pace="slow")
    await press(ana, await do(ana, "tables"))
    await do(ana, "house test")
    await do(ana, "night start", starts="2h", weekly=True)
    await press(ana, await press(ana, await do(ana, "house show"), "night-plans-button"))
    await press(ben, await do(ben, "night league"))
    await do(ana, "generala open")
    await do(ben, "generala join")
    await press(ana, await press(ana, club.table(), "lobby-remove-button"))
    await do(ana, "house unseat", player=ana)
    await do(ana, "tournament open", game="four", entry="5", prize="5")
    [sign_up] = await club.wait(0)
    for key, values in (("tournament-join-button", {"chips": 5}), ("tournament-leave-button", {})):
        await press(ben, sign_up, key, **values)
    for member in (ana, ben, cy):
        await do(member, "tournament join")
    await press(ana, await press(ana, sign_up, "tournament-more-button"), "tournament-start-button")
    answers += await club.wait(0)
    await do(ana, "tournament start")
    await press(ben, await do(ben, "tournament leave"))
    await press(ana, await do(ana, "tournament standings"), "tournament-cancel-button")
    await press(ana, await do(ana, "tournament cancel"))

    await do(ana, "chips give", player=ben, amount="1")
    await do(ana, "chips top")
    await press(ana, await do(ana, "chips history"))
    await do(ben, "chips break", hours=1)
    for name, options in {
        "show": {},
        "channels": {"change": "add"},
        "bets": {"largest": "500"},
        "chips": {"daily": "5"},
        "gifts": {"switch": "off"},
        "betting": {"switch": "off"},
        "clock": {"game": "acey", "seconds": 30},
        "language": {"language": "server"},
        "grant": {"player": ben, "amount": "5", "reason": "prize"},
        "take": {"player": ben, "amount": "5", "reason": "fine"},
        "game": {"game": "chess", "switch": "off"},
        "timezone": {"zone": "Madrid"},
        "close": {},
    }.items():
        await do(ana, f"house {name}", **options)
    await press(ana, await do(ana, "house stats"), "log-button")
    await press(ana, await do(ana, "house season"))
    await do(ana, "night winners")
    await do(ana, "privacy export")
    await press(ana, await do(ana, "privacy forget"), "cancel-button")
    await press(ana, await do(ana, "privacy forget"))
    return used, answers


@pytest.mark.parametrize(
    ("locale", "style"),
    [("es-419", "text"), *(pytest.param("en-GB", each, marks=pytest.mark.long) for each in ("emoji", "art"))],
)
async def test_everything_works_in_this_language_and_style(club, stack, locale, style):
    club.locale = club.server_locale = locale
    used, answers = await tour(club, stack, style)
    commands = {
        each.qualified_name
        for each in club.env.bot.tree.walk_commands()
        if isinstance(each, app_commands.Command)
    }
    assert used == commands | set(BUTTONS) - OF_OLDER_RELEASES - {
        "winners",
        "house-list",
    }  # which need long lists
    other_language = r"\b(tus?|las|fichas|juego)\b" if locale == "en-GB" else r"\b(the|your?|and|wins)\b"
    assert [each for each in answers if re.search(other_language, each.text, re.IGNORECASE)] == []
    assert {"emoji": "🟦", "text": " 1  2  3 ", "art": "(o o)"}[style] in next(
        each for each in answers if re.search(r"\((kitten|gatito)\)", each.text)
    )


async def what_the_tour_cannot_show(club):
    """An archived thread, a menu, which takes many games, and an edit by channel, which takes a restart."""
    as_invited = {club.guild.me: discord.PermissionOverwrite(manage_threads=False)}
    await club.ana.at(club.guild.create_text_channel("invited", overwrites=as_invited))("house test")
    await club.ana("house betting", switch="on")
    await club.ana("acey deal")
    copies = {f"dog{number}": replace(club.host.games["reddog"], name=f"dog{number}") for number in range(10)}
    await club.env.restart_bot(new_bot(replace(club.host, games={**club.host.games, **copies})))
    assert "Deal two cards" in (await club.ana.choose(await club.ana("help"), "Acey-Deucey")).buttons
    assert await club.wait(300)


async def test_what_the_bot_sends_passes_discords_schema(club, stack):
    if "DISCORD_OPENAPI" not in os.environ:
        pytest.skip("DISCORD_OPENAPI does not name Discord's API schema")
    api = json.loads(Path(os.environ["DISCORD_OPENAPI"]).read_text(encoding="utf-8"))
    await tour(club, stack, "art")
    await what_the_tour_cannot_show(club)
    checked = set()
    for request in club.env.http_requests:
        if request.json is None:
            continue
        [route] = [route for pattern, route in ROUTES.items() if re.fullmatch(pattern, request.path)]
        body = api["paths"][route][request.method.lower()]["requestBody"]["content"]["application/json"][
            "schema"
        ]
        validator = jsonschema.Draft202012Validator(body | {"components": api["components"]})
        validator.validate(json.loads(json.dumps(request.json)))
        checked.add(route)
    assert checked == set(ROUTES.values())
    callbacks = {each.json["type"] for each in club.env.http_requests if each.path.endswith("/callback")}
    assert {UPDATE, MODAL} <= callbacks
