"""Limits on what a project may hold. Each is far above real use, and is checked before the work it bounds."""

MOST_FILE_BYTES = 2_000_000
MOST_MEDIA_BYTES = 30_000_000
MOST_NESTING = 30
#: Values in one YAML file, counting an alias as all that it stands for.
MOST_YAML_VALUES = 200_000
#: Characters in one YAML file, counted the same way.
MOST_YAML_CHARACTERS = 5_000_000
MOST_TABLE_CELLS = 20_000
MOST_PLACES = 2_000
MOST_LINKS = 10_000
#: In a map that gives no positions.
MOST_PLACES_LAID_OUT = 1_000
MOST_STEPS = 200
MOST_ID_LENGTH = 64
#: Of the choices of all the options that change one value, such as a cell or a paragraph.
MOST_COMBINATIONS = 128
#: For one answer of a calculator. A browser waits less long, but a build server may be busy.
MOST_CALCULATOR_SECONDS = 10
