"""The Discord side: the client, replies, buttons and errors."""
