"""Play at tables: from a request to a committed step and its view."""
