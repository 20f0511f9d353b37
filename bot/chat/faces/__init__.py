"""Card faces: our own drawings, shown as the application's emoji."""

from bot.chat.faces.emoji import Faces

__all__ = ["Faces"]
