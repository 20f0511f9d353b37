def text_of(message):
    """Of one on the stand-in."""
    embeds = (f"{each['title']}\n{each['description']}" for each in message["embeds"])
    return "\n".join([message["content"], *embeds])
