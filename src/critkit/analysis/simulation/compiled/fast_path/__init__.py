"""The fast path: turns in which nothing happens but plain hits and misses, played without the interpreter.

That is most turns. `precompute` has worked out from the rules which rolls are plain. When one is not, nothing is kept
of it and the interpreter plays that swing on the same dice, so a fight goes the same with this path or without.
"""
