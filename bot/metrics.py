"""What `/metrics` serves. docs/operations.md says what to watch."""

from prometheus_client import Counter, Gauge, Histogram

INTERACTIONS = Counter("tapete_interactions", "Commands and button presses.", ["command", "outcome"])
ANSWER_SECONDS = Histogram(
    "tapete_answer_seconds", "From arrival to delivered answer.", buckets=(0.01, 0.05, 0.25, 1, 3, 10)
)
IN_FLIGHT = Gauge("tapete_in_flight", "Interactions being worked on.")
UNDELIVERED = Counter("tapete_undelivered", "Messages that Discord did not take.")
BEHIND = Gauge("tapete_messages_behind", "Messages that have yet to show what they should.")
NOT_RETIRED = Counter("tapete_not_retired", "Old messages that Discord would not let the bot put away.")
DEADLINES = Counter("tapete_deadlines", "Deadlines that came due.", ["outcome"])
ENVIRONMENTS = Gauge("tapete_environments", "Live CLIPS environments.")
