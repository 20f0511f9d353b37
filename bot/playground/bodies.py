"""The bodies of requests and of answers."""

from contextlib import suppress
from typing import Any

import orjson
from aiohttp import web

from bot.playground.world import Json, named_id


def respond(data: object, status: int = 200) -> web.Response:
    # discord.py reads JSON only when the content type has no charset after it.
    return web.Response(body=orjson.dumps(data), status=status, content_type="application/json")


def is_upload(request: web.Request) -> bool:
    return request.content_type.startswith("multipart/")


async def read_body(request: web.Request) -> Any:
    if not is_upload(request):
        return orjson.loads(await request.read())
    form = await request.post()
    body = orjson.loads(str(form["payload_json"]))
    uploads = [upload for upload in form.values() if isinstance(upload, web.FileField)]
    body.get("data", body)["attachments"] = [attachment(upload) for upload in uploads]
    return body


def attachment(upload: web.FileField) -> Json:
    """There is no CDN to fetch from, so a text file travels in the message, under "text"."""
    with upload.file as file:
        content = file.read()
    described = {"id": str(named_id(content)), "filename": upload.filename, "size": len(content)}
    with suppress(UnicodeDecodeError):
        described["text"] = content.decode()
    return described | {"url": "", "proxy_url": ""}
