"""A game's own pictures, and what would keep Discord from taking them as emoji."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from bot.folder.faults import Fault, Place
from bot.folder.source import files_in
from bot.limits import LARGEST_EMOJI_BYTES, LONGEST_EMOJI_NAME
from bot.match.game import emoji_name

PNG = b"\x89PNG"


def faces_in(folder: Path) -> dict[str, Path]:
    return {emoji_name(folder.name, file.stem.lower()): file for file in files_in(folder / "faces", ".png")}


def face_faults(faces: Mapping[str, Path]) -> Iterator[Fault]:
    for name, file in faces.items():
        picture = file.read_bytes()
        if not re.fullmatch(f"[a-z0-9_]{{2,{LONGEST_EMOJI_NAME}}}", name):
            rule = f"at most {LONGEST_EMOJI_NAME} letters, digits and hyphens"
            yield Fault(Place(file), f"its name, with the game's before it, must be {rule}")
        if not picture.startswith(PNG) or len(picture) > LARGEST_EMOJI_BYTES:
            yield Fault(Place(file), f"it must be a PNG of {LARGEST_EMOJI_BYTES // 1024} KiB at most")
