"""What each kind of input accepts."""

from procedures import asker, load_procedure

PATH = """
inputs:
  path: {any-of: {forest: 2, clear: 1}, default: [%s]}
steps:
  cost: {value: path}
means:
  total: cost
"""


def test_a_choice_that_is_given_twice_is_refused_and_not_counted_once(tmp_path):
    ask = asker(tmp_path, PATH % "clear")
    assert ask(path="forest,clear").values["means"] == {"total": 3}
    assert ask(path="forest,Forest,clear") == {"path": "Forest is listed twice, but can be chosen only once."}


def test_a_default_cannot_list_a_choice_twice(tmp_path):
    _site, problems = load_procedure(tmp_path, PATH % "forest, forest")
    assert ["listed twice" in str(problem) for problem in problems] == [True]
