"""Reads a results table that has its rolls across the top, as if they ran down the side.

Only what is shown turns it back. In the engine and in addresses, each of its rows is a column.
"""

from calculators.kit import count

from ...problems import Located, Problems
from .. import schema

NO_SHIFTS_ACROSS = (
    "Shifts go left and right, so they need a table that is typed with its rolls down the side."
)


def turn(file: schema.ResultsFile, problems: Problems) -> bool:
    """Gives the file headings, and a row for each roll. Returns False if it has an error."""
    before = problems.errors
    if file.headings or any(line.headings or line.starts != 1 for line in file.lines.values()):
        problems.error(file.rolls[0], "with 'rolls' across the top, the keys of 'rows' are the headings.")
    if len(set(file.rolls)) < len(file.rolls):
        problems.error(file.rolls[0], "a roll stands twice in 'rolls'.")
    lines = max(len(file.lines), 1)
    headings: list[list[Located]] = []
    for key, results in file.rows.items():
        headings.append([key.part(part.strip()) for part in key.split(",")] if lines > 1 else [key])
        if len(headings[-1]) != lines:
            how = "Put commas between them, and a dash where a line has none."
            problems.error(key, f"row '{key}' needs a heading for each of the {lines} lines. {how}")
        if len(results) != len(file.rolls):
            counts = f"{count(len(results), 'result')} for {count(len(file.rolls), 'roll')}"
            problems.error(key, f"row '{key}' has {counts}.")
    if problems.errors > before:
        return False
    for at, line in enumerate(file.lines.values()):
        line.headings = [("", row[at]) for row in headings]
    if not file.lines:
        file.headings = [("", row[0]) for row in headings]
    turned = {}
    for at, roll in enumerate(file.rolls):
        turned[roll] = [results[at] for results in file.rows.values()]
    file.rows = turned
    return True
