"""The whole numbers that callers pass."""

import operator
import secrets
from typing import SupportsIndex

MAX_MS = 3_600_000


def within(name: str, value: SupportsIndex, lowest: int, highest: int) -> int:
    # A check against the protocol would take microseconds.
    if not hasattr(value, "__index__") or isinstance(value, bool):
        raise TypeError(f"{name} is a whole number, not {type(value).__name__}")
    number = operator.index(value)
    if not lowest <= number <= highest:
        raise ValueError(f"{name} is from {lowest} to {highest}, not {number}")
    return number


def seed_of(seed: SupportsIndex | None) -> int:
    """That seed, or a new one."""
    return secrets.randbits(53) if seed is None else within("a seed", seed, 0, 2**64 - 1)
