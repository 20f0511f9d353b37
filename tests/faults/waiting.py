"""A tap's answer never waits for another message."""

from contextlib import asynccontextmanager

from tests.faults.rig import answer_so_far, until


@asynccontextmanager
async def no_answer_waits(rig):
    """Holds every other request open meanwhile, so that an answer which waits for one never comes."""
    first_sent, first_asked = len(rig.sent), len(rig.asked)

    def exchanges():
        return {each.id: each for each in (*rig.sent[first_sent:], *rig.asked[first_asked:])}

    async def is_answered(interaction):
        return interaction not in exchanges() or await answer_so_far(exchanges()[interaction])

    def waits_for_its_own_message(exchange):
        """As a deferred answer may, since a message takes one request at a time."""
        originals = {each.id: each.original for each in (*rig.sent, *rig.asked)}
        held = {
            originals.get(interaction) if message == "@original" else message
            for interaction, message in rig.traffic.held
        }
        return exchange.acknowledged_after and exchange.original in held

    async def all_answered():
        unanswered = [each for each in exchanges().values() if not await answer_so_far(each)]
        return all(map(waits_for_its_own_message, filter(rig.can_be_answered, unanswered)))

    with rig.traffic.holding(is_answered):
        yield
        await until(all_answered, "the answers, while other messages were held up")
        assert rig.traffic.held, "no request was held up"
