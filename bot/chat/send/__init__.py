"""Getting screens to their readers: a reply answers an interaction, and the outbox does all the rest."""
