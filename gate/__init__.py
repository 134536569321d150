"""The gate that ties every speed claim to correctness. See docs/internals/gate.md."""


class GateError(Exception):
    """The gate could not reach a verdict."""
