"""The layout of what is worked out from the rules beforehand, and added to the code, for the fast path to play from."""

# A weapon's table of outcomes: these cells, and then its entries. One that rolls to hit has a line of them for each
# difference between its bonus and the AC, with an entry for each natural roll. One that calls for a save has an entry
# for each degree of success, from WORST_DEGREE up. ONWARD is where the interpreter takes up what is not plain.
LEAST_DIFFERENCE, LINES, LINE_SIZE, CHECK_SIDES, ONWARD, ENTRIES = range(6)
WORST_DEGREE = -2

# An entry's flags. With CONFIRMS, the entry that counts is that of a second attack roll, among the entries at PLACE.
HITS, CRITICAL, SHAPED, CONFIRMS, INTERPRETED, MULTIPLIED, HALVED = (1 << place for place in range(7))
NOT_PLAIN = HITS | SHAPED | INTERPRETED
# The bit at which each of its numbers begins. SHAPE picks one of the weapon's blows; unless it is SHAPED or HALVED,
# that is TIMES an ordinary one. ROLLS is how many a GM would make before the damage. Where one more die, of
# CHECK_SIDES, decides whether the swing is plain, LIMIT is the highest face that is not. PLACE is a shorter way ONWARD.
ROLLS, TIMES, SHAPE, LIMIT, PLACE = 7, 9, 17, 25, 33
TWO_BITS, BYTE, MOST_ROLLS = 3, 255, 2

# A weapon has so many blows of each shape: add 1 against a target's defences, and 2 once its rider is used up.
BLOWS_OF_A_SHAPE = 4
# A blow is whether it is halved, and then its terms. Each is one draw from POOL, if it has one, times WEIGHT; plus FLAT
# and BONUS_TIMES the weapon's bonus. A term that ENDS a sum has the TYPE of that sum, and LAST ends the blow.
POOL, WEIGHT, FLAT, BONUS_TIMES, TYPE, ENDS, TERM_SIZE = range(7)
A_SUM, LAST = 1, 2

ANY_DIE = 6  # in place of the plain dice of a weapon that has none

# A plan has these cells for each swing of a turn, and then a 0.
WEAPON, LATER_BONUS, SWING_SIZE = range(3)

# A snapshot of a fallen fighter has four of its cells, and the sides of the die that begins its turn. Then comes, for
# each face, the NEXT snapshot, or 0 if that turn is for the interpreter; and then where each of its conditions is.
SLAIN, CONDITIONS, FLAGS, KINDS, SIDES, NEXT = range(6)
