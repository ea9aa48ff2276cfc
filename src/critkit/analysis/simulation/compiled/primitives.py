"""Arithmetic on 64 bits, as plain Python. Compiled, each of these is at most one instruction."""


def unsigned(number: int) -> int:
    return number & 2**64 - 1


def signed(bits: int) -> int:
    """For a number that fits either way."""
    return bits


def high_half(first: int, second: int) -> int:
    """Of the 128 bits of their product."""
    return first * second >> 64
