"""Finds the versions that something has, by making it again under the options that it reads."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cmp_to_key, partial
from itertools import chain, combinations_with_replacement, groupby
from operator import methodcaller
from typing import Any, Generic, TypeVar

from calculators.kit.words import join_in_english

from ..limits import MOST_COMBINATIONS
from ..problems import Problem
from .nodes import Node, in_common_order, parts_stay_in_place
from .options import ALWAYS, Choices, Chosen, Condition, OptionsFault, Variant, agree, both

Value = TypeVar("Value")
Found = TypeVar("Found")
#: Up to this many combinations, every one is tried.
FEW_COMBINATIONS = 16
#: The value of a part under choices that leave out the place where it stands. It is no version.
NOWHERE: Any = object()


class Part(Generic[Value]):
    """A part of a game.

    Calling it gives its value under the choices in force, made once for the choices that it reads.
    """

    def __init__(self, choices: Choices, make: Callable[[], Value]) -> None:
        self._choices, self._make = choices, make
        #: The values made so far, by the options that were read, and then by their choices.
        self._made: dict[tuple[str, ...], dict[tuple[str, ...], Value]] = {}

    def __call__(self) -> Value:
        choices = self._choices
        for ids, values in list(self._made.items()):
            if (key := tuple(map(choices.peek, ids))) in values:
                choices.in_force.read.update(ids)
                return values[key]
        with choices.under(choices.in_force.chosen) as read:
            value = self._make()
        ids = tuple(sorted(read))
        self._made.setdefault(ids, {})[tuple(choices[id] for id in ids)] = value
        return value


#: A function that makes one value from a node and the versions of each of its parts.
Combine = Callable[[Node, dict[Hashable, list[Variant[Any]]]], Any]
#: A set of choices to make something under, as pairs of an option and its choice, without the defaults.
Trial = frozenset[tuple[str, str]]
#: A function that gives one piece of what a trial makes.
Piece = Callable[[Trial], Any]


class Versions(Generic[Value]):
    """What `make` gives under all choices. Each piece of that has its own versions, so none multiply.

    Where it reads few options, every combination is tried. Else each choice is tried alone, every three
    written conditions together, and then every combination of the options that turn out to change one piece.
    """

    def __init__(self, choices: Choices, make: Callable[[], Value]) -> None:
        self._choices, self._part = choices, Part(choices, make)
        self.tried: dict[Trial, Value] = {}
        self.read: set[str] = set()
        self._planned = 0
        self._mixtures: list[Chosen] = []
        self.default = self._made(frozenset())
        self._try_what_is_read()

    def variants(self, pick: Callable[[Value], Any] = lambda value: value) -> list[Variant[Any]]:
        """Returns the versions of the value, or of the piece of it that `pick` takes."""
        return self._settled(lambda: self._variants(self._piece(pick)))

    def named(self, pick: Callable[[Any, Any], Any] = dict.get) -> dict[Any, list[Variant[Any]]]:
        """Returns the versions of each entry of a value that is a dict. An absent entry is None."""

        def entry(name: object, trial: Trial) -> Any:
            return pick(self._made(trial), name)

        def find() -> dict[Any, list[Variant[Any]]]:
            tried: list[Any] = list(self.tried.values())
            names = in_common_order(tried) or dict.fromkeys(chain.from_iterable(tried))
            return {name: self._variants(partial(entry, name)) for name in names}

        return self._settled(find)

    def joined(self, pick: Callable[[Value], Node | None], combine: Combine) -> list[Variant[Any]]:
        """Returns the versions of a tree. A change inside a named part makes versions of that part alone."""
        tree = cache(self._piece(pick))
        return self._settled(lambda: self._joined(tree, combine))

    def names_with_many_versions(self) -> set[Any]:
        """Returns the names of the entries, of a value that is a dict, that many options change."""
        if self._choices.count(self.read) <= FEW_COMBINATIONS:
            return set()
        found, tried = set(), list[Any](self.tried.values())
        for name in set(chain.from_iterable(tried)):
            ids = self._depends_on(self._piece(methodcaller("get", name)))
            if self._choices.count(ids) > FEW_COMBINATIONS:
                found.add(name)
        return found

    def _piece(self, pick: Callable[[Value], Any]) -> Piece:
        return lambda trial: pick(self._made(trial))

    def _trial(self, chosen: Chosen) -> Trial:
        return frozenset(self._choices.switched(chosen).items())

    def _made(self, trial: Trial) -> Value:
        if trial not in self.tried:
            with self._choices.under(dict(trial)) as read:
                self.tried[trial] = self._part()
            self.read |= read
        return self.tried[trial]

    def _try_what_is_read(self) -> None:
        """Tries the options that have been read, and any further ones that those trials read."""
        while self._planned < len(self.read):
            self._planned = len(self.read)
            if self._choices.count(self.read) <= FEW_COMBINATIONS:
                terms: list[Chosen] = list(self._choices.cases(self.read))
            else:
                terms = _terms_on(self.read, self._choices)
                self._mixtures = list(_mixtures(terms))
            for chosen in (*terms, *self._mixtures):
                self._made(self._trial(chosen))

    def _settled(self, find: Callable[[], Found]) -> Found:
        """Returns what `find` gives once it calls for no more trials.

        A trial that one piece calls for may show more about another.
        """
        while True:
            before = len(self.tried)
            found = find()
            self._try_what_is_read()
            if len(self.tried) == before:
                return found

    def _depends_on(self, piece: Piece) -> set[str]:
        """Returns the options that change a piece: those alone account for every trial."""
        ids: set[str] = set()
        known: set[tuple[str, str]] = set()
        is_complete = False
        while not is_complete:
            is_complete = True
            for trial in sorted(self.tried, key=len):
                fewer = trial & known
                expected = piece(fewer)
                # The first further choice that makes a difference is one that it depends on.
                for id, choice in sorted(trial - known) if piece(trial) != expected else ():
                    fewer |= {(id, choice)}
                    if piece(fewer) != expected:
                        ids.add(id)
                        known.update((id, each) for each in self._choices.options[id].choices)
                        is_complete = False
                        break
        return ids

    def _variants(self, piece: Piece) -> list[Variant[Any]]:
        default, choices = piece(frozenset()), self._choices
        if all(piece(trial) == default for trial in self.tried):
            return [] if default is NOWHERE else [Variant(default, ALWAYS)]
        ids = self._depends_on(piece)
        if choices.count(ids) > FEW_COMBINATIONS and (found := self._by_rank(piece)):
            return [each for each in found if each.value is not NOWHERE]
        if choices.count(ids) > MOST_COMBINATIONS:
            raise OptionsFault(_too_many(ids, choices))
        groups: list[tuple[Any, list[Chosen]]] = []
        for case in choices.cases(ids):
            value = piece(self._trial(case))
            cases = next((cases for known, cases in groups if known == value), [])
            if not cases:
                groups.append((value, cases))
            cases.append(case)
            # Where options meet, one may have hidden a further one, so each case is tried with the rest.
            for mixture in self._mixtures if len(ids) > 1 else ():
                self._made(self._trial({**mixture, **case}))
        return [Variant(value, _condition(cases, choices)) for value, cases in groups if value is not NOWHERE]

    def _by_rank(self, piece: Piece) -> list[Variant[Any]]:
        """Returns the versions of a piece that many choices each set, one over another. Else none."""
        default, least = piece(frozenset()), list[Trial]()
        for trial in sorted(self.tried, key=len):
            if piece(trial) != default and not any(term <= trial for term in least):
                least.append(trial)

        def overrides(one: Trial, other: Trial) -> int:
            if piece(one) == piece(other) or not agree(dict(one), dict(other)):
                return 0
            return -1 if piece(one | other) == piece(one) else 1

        least.sort(key=cmp_to_key(overrides))
        for trial in self.tried:
            if piece(trial) != next((piece(term) for term in least if term <= trial), default):
                return []
        found: list[Variant[Any]] = []
        rest = ALWAYS
        for value, alike in groupby(least, piece):
            terms = tuple(dict(sorted(term)) for term in alike)
            found.append(Variant(value, both(terms, rest)))
            for term in terms:
                rest = both(rest, self._choices.other_than(term))
                if len(rest) > MOST_COMBINATIONS:
                    return []
        return [Variant(default, rest), *reversed(found)]

    def _joined(self, tree: Piece, combine: Combine) -> list[Variant[Any]]:
        nodes = [node for node in map(tree, self.tried) if isinstance(node, Node)]
        is_uniform = all(node == nodes[0] for node in nodes)
        keep_places = is_uniform or parts_stay_in_place(nodes)

        def shape(node: Any) -> Any:
            return (
                (node.own, keep_places or (tuple(node.parts), node.places))
                if isinstance(node, Node)
                else node
            )

        def part_of(name: Hashable) -> Piece:
            return cache(
                lambda trial: node.parts.get(name) if isinstance(node := tree(trial), Node) else node
            )

        found = []
        for variant in self._variants(lambda trial: shape(tree(trial))):
            alike = [node for node in map(tree, self.tried) if node and shape(node) == variant.value]
            if is_uniform or not any(node.parts for node in alike):
                found.append(Variant(alike[0].whole if alike else None, variant.when))
                continue
            parts: dict[Hashable, list[Variant[Any]]] = {}
            for name in in_common_order([node.parts for node in alike]) or ():
                # A part that is absent only along with its holder needs no condition of its own.
                is_optional = any(name not in node.parts for node in alike)
                parts[name] = []
                for each in self._joined(part_of(name), combine):
                    if (is_optional or each.value is not None) and both(each.when, variant.when):
                        parts[name].append(each)
            places: dict[Hashable, int] = {}
            for node in alike:
                places |= node.places
            found.append(Variant(combine(replace(alike[0], places=places), parts), variant.when))
        return found


def _terms_on(ids: Collection[str], choices: Choices) -> list[Chosen]:
    """Returns each other choice of these options, and each written condition that joins several of them."""
    terms: list[Chosen] = []
    for id, option in choices.options.items():
        terms += ({id: choice} for choice in option.choices if id in ids and choice != option.default)
    for _where, written in choices.written:
        term = {id: choice for id, choice in written.items() if id in ids}
        if len(term) > 1 and term not in terms:
            terms.append(term)
    return terms


def _mixtures(terms: Sequence[Chosen]) -> Iterator[Chosen]:
    """Yields a few sets of choices, among which every three terms that can hold together do."""
    shared: dict[str, str] = {}
    rivals = []
    for term in terms:
        if all(agree(term, other) for other in terms):
            shared |= term
        else:
            rivals.append(term)
    waiting = [shared]
    for first, second, third in combinations_with_replacement(rivals, 3):
        if agree(first, second) and agree(first, third) and agree(second, third):
            waiting.append({**first, **second, **third})
    while waiting:
        mixture, left = dict(shared), []
        for group in waiting:
            if agree(group, mixture):
                mixture |= group
            else:
                left.append(group)
        waiting = left
        yield mixture


def _condition(cases: Sequence[Chosen], choices: Choices) -> Condition:
    """Returns a condition for just these cases. Each term leaves out the options that do not matter to it."""
    terms: list[Chosen] = []
    for case in cases:
        if any(known.items() <= case.items() for known in terms):
            continue
        term = case
        for id in case:
            wider = {key: choice for key, choice in term.items() if key != id}
            if sum(wider.items() <= each.items() for each in cases) == choices.count(case.keys() - wider):
                term = wider
        terms.append(term)
    return tuple(terms)


def _too_many(ids: Collection[str], choices: Choices) -> Problem:
    """Returns the fault of too many combinations, in the file with the most conditions on these options."""
    places = [where for where, term in choices.written if not term.keys().isdisjoint(ids)]
    where = max(places, key=lambda where: sum(other.path == where.path for other in places), default=None)
    named = join_in_english([f"'{id}'" for id in choices.options if id in ids])
    message = (
        f"one value depends on {named}, whose choices make {choices.count(ids)} combinations. "
        f"The limit is {MOST_COMBINATIONS}. Split it, or make one option of several that go together."
    )
    return Problem(where.path, where.line, message) if where else Problem("rules_data", 1, message)
