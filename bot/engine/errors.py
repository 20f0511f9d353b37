class RuleError(Exception):
    """The rules failed to load, erred, ran away or broke the protocol. Nothing of the step counts."""
