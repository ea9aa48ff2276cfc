"""Plays fights, as plain Python that numba can compile. `kernel.py` has it compiled, together with the machine."""
