"""The database: its schema, the one way to write to it, and its queries."""
