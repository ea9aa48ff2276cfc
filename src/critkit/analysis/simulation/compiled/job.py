"""The layout of what a batch of fights is asked, and of what it counts."""

LONGEST_CAREER = 1000

# The job. CAREER is a career's number of fights, or 0 for single fights. ENCOUNTERS is how many it draws them from.
SEED, FIRST, LAST, MOST_SWINGS, CAREER, FIGHTS_A_DAY, ENCOUNTERS, REST, HEALER, RECRUITS = range(10)
# Where things are in the tally, and where the ledger is, or 0. From ENCOUNTER_OF on, the encounter of each fighter.
PLACES, CURVE, RECORDS, RECORD_SIZE, LEDGER, LINE_SIZE, ENCOUNTER_OF = range(10, 17)

# The tally: these cells and the wins of each side; a cell of scratch for each place; the party's record after each
# fight of a career; and each fighter's record at the end.
DRAWS, ROUNDS, ROUNDS_SQUARED, WINS = range(4)
DEAD, DOWN, HURT, INJURED, MAIMED, EVER_MAIMED, OF_KIND = range(7)  # from OF_KIND on, a count for each kind of injury

# The ledger follows the generator's own cells, and has a line for each fight: which one to play, whether the party won
# it, an entry for each fighter, and how often each row of each table came up.
NUMBER, WON, ENTRIES = range(3)
FUMBLED, DIED_FIGHTING, DIED, LEFT_MAIMED, ENTRY_SIZE = range(5)
