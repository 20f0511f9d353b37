from bot.chat.call import Call
from bot.chat.screen import Screen
from bot.chat.slash import slash


async def show_help(call: Call) -> Screen:
    t = call.t
    games = [f"**{t(f'{game}-title')}**\n{t(f'{game}-help')}" for game in call.games]
    return Screen("\n\n".join([*games, t("help-rest")]), t("help-title"), private=True)


HELP = slash(None, "help", show_help, private=True)
