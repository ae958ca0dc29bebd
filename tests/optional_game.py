"""A game whose options meet in every way that they can."""

from support import load, small_project, write_files

from site_builder.offline import with_listing
from site_builder.render import plan_site

OPTIONS = {
    "edition": ("first", "second", "third"),
    "night": ("no", "yes"),
    "mud": ("no", "yes"),
    "house": ("no", "yes"),
    "shifts": ("add", "largest"),
}
GAME = """
    format: 1
    title: Test game
    figures:
      allowance: 4
      gloom: -1
      bonus: 2
      with edition=second or third: {allowance: 5}
      with mud=yes: {allowance: 3}
      # It changes nothing by itself, since only the night's modifier and the night's rule use it.
      with house=yes: {gloom: -2}
    options:
      edition:
        choices: {first: First edition, second: Second edition, third: Third edition}
      night: Night
      mud: Mud
      house: Darker nights
    readings:
      shifts:
        title: Several shifts
        use: add
        choices: {add: They add up., largest: Only the largest counts.}
"""
FILES = {
    "rules_data/g/ground.yaml": """
        title: Ground
        columns: {cost: Cost, cover: Cover}
        rows:
          clear:
            cells:
              cost: {text: "{=cost} MP", figures: {cost: 1, with mud=yes: {cost: 2}}}
              cover: Open to fire
          with edition=third:
            bog:
              cells:
                cost: {text: "{=cost} MP", figures: {cost: 4}}
                cover: Reeds hide a unit
          woods:
            cells:
              cost: {text: "{=cost} MP", figures: {cost: 2}}
              cover: Trees hide a unit
    """,
    "rules_data/g/fire.yaml": """
        title: Fire
        dice: 1d6
        pick: value
        headings: [1-3, 4-6, 7+]
        rows:
          1-3: [0, 0, 1]
          4-6: [1, 1, 2]
          with edition=second:
            4-6: [1, 2, 3]
        modifiers:
          help:
            combine: {reading: shifts}
            options:
              guns: {shift: +1}
              with night=yes:
                dark: {title: In the dark, drm: "{=gloom}"}
              planes: {shift: +1}
    """,
    "rules_data/g/rally.yaml": """
        title: Rally
        steps:
          morale: {title: Morale roll, roll: 1d6, at-least: 4}
          with mud=yes:
            stuck: {title: Stuck in the mud, roll: 1d6, at-most: 3}
        outcomes:
          rallies:
            title: It rallies
            when: morale.natural >= 4
            with mud=yes: {when: morale.natural >= 4 and stuck.natural > 3}
    """,
    "rules_data/g/dusk.yaml": """
        with: house=yes
        title: Dusk
        steps: {light: {roll: 1d6, at-least: 3}}
        outcomes: {seen: light}
    """,
    "rules_data/g/glossary.yaml": """
        MP: A movement point.
        with night=yes:
          flare: It lights a hex.
    """,
    "rules_data/g/errata.yaml": """
        - with edition=first:
            - {on: "1.1", kind: erratum, date: 2026-01-02, source: Sheet, text: Wagons are slower.}
    """,
    "rules_data/g/sheets.yaml": """
        all: {title: All, parts: [fire, ground, rules/rules]}
        ours:
          title: Ours
          options: {edition: second, night: no, house: no, mud: no, shifts: add}
          parts: [fire, ground, rules/rules]
    """,
    "content/g/rules.md": """
        # Rules

        1.1 A unit has {=allowance} MP. At night, see [[1.3]].

        ::: with edition=first
        1.2 Roads are free.
        ::: otherwise
        1.2 Roads cost a toll.

        Bridges cost one too.
        :::

        ::: with night=yes
        1.3 At night, a lantern gives {=gloom}.
        :::

        1.4 Fire on this table.

        ![[fire]]
    """,
    "calculators/g/walk.py": """
        from typing import Annotated

        from calculators.kit import Answer, Choice, Game, Step, calculator

        GROUND = Choice("Ground", lambda game: game.matrix("ground").subjects.values())

        @calculator("Walk", "How far?")
        def walk(game: Game, ground: Annotated[str, GROUND] = "clear") -> Answer:
            cell = game.matrix("ground").cell(ground, "cost")
            hexes = cell.number("allowance") // cell.number("cost")
            return Answer(f"{hexes} hexes", {"hexes": hexes}, [Step(cell.text, cell)])
    """,
    "calculators/g/bonus.py": """
        from calculators.kit import Answer, Game, calculator

        @calculator("Bonus", "How much?")
        def bonus(game: Game) -> Answer:
            amount = game.number("bonus") + (game.setting("night") == "yes")
            return Answer(str(amount), {"amount": amount}, [])
    """,
}


def many_options():
    """Returns the files of a game with 60 options, of which many stand side by side in each kind of place."""
    counts = {"aid": 12, "count": 4, "group": 4, "row": 6, "land": 12, "file": 8, "term": 6, "text": 8}
    ids = {kind: [f"{kind}-{number}" for number in range(1, count + 1)] for kind, count in counts.items()}

    def each(kind, template):
        return "".join(template.replace("ID", id).replace("NTH", id.split("-")[1]) for id in ids[kind])

    options = "".join(f"  {id}: Rule on {id}\n" for listed in ids.values() for id in listed)
    game = (
        f"format: 1\ntitle: Many\noptions:\n{options}figures:\n  bonus: 1\n  with term-1=yes: {{bonus: 2}}\n"
    )
    fire = "title: Fire\ndice: 1d6\npick: value\nheadings: [1-3, 4-6, 7+]\nrows:\n"
    fire += each("row", "  NTH: [0, 1, 2]\n  with ID=yes: {NTH: [1, 1, NTH]}\n")
    fire += (
        "modifiers:\n  ground: {from: ground/combat, one: yes}\n  help:\n    options:\n      guns: {drm: 1}\n"
    )
    fire += each("aid", "      with ID=yes: {ID: {drm: '{=bonus}'}}\n")
    fire += "  extra:\n    options:\n" + each("count", "      with ID=yes: {ID: {drm: -1, count: 0-3}}\n")
    fire += each("group", "  with ID=yes: {ID: {options: {only-NTH: {shift: 1}}}}\n")
    cell = "{cells: {combat: {text: '{=left} left', figures: {left: 1}}}}"
    ground = f"title: Ground\ncolumns: {{combat: Combat}}\nrows:\n  clear: {cell}\n"
    ground += each("land", f"  with ID=yes: {{ID: {cell}}}\n")
    rules = "# Rules\n\n## Extras\n\nAlways.\n\n" + each(
        "text", "::: with ID=yes\nExtra NTH adds {=bonus}.\n:::\n"
    )
    rules += "\n1.1 These hold:\n\n- First.\n" + each("text", "::: with ID=yes\n- Item NTH.\n:::\n")
    rules += "\n::: with term-2=yes\n## 2.0 Advanced\n\n"
    rules += each("file", "::: with ID=yes\n2.NTH Roll on [[ID]].\n\n![[ID]]\n:::\n") + ":::\n"
    files = {
        "game": game,
        "fire": fire,
        "ground": ground,
        "assault": "title: Assault\nsteps: {shot: {table: fire}}\noutcomes: {hits: shot.natural > 3}\n",
        "glossary": "MP: A movement point.\n" + each("term", "with ID=yes: {word-NTH: It is optional.}\n"),
    }
    for id in ids["file"]:
        files[id] = (
            f"with: {id}=yes\ntitle: On {id}\ndice: 1d6\npick: value\nheadings: [0+]\nrows: {{1-6: [1]}}\n"
        )
    return {"content/g/rules.md": rules} | {f"rules_data/g/{stem}.yaml": text for stem, text in files.items()}


def long_steps():
    """Returns the files of a game in which ten options each add to, or change, a line of the same steps."""
    numbers = range(1, 11)

    def each(template):
        return "".join(template.replace("ID", f"o{n}").replace("NTH", str(n)) for n in numbers)

    shot = "title: Shot\ninputs:\n  heat: {number: 0-20, default: 3}\n"
    shot += each("  with ID=yes: {aid-NTH: {switch: yes}, men-NTH: {number: 0-20, default: NTH}}\n")
    shot += "  help:\n    default: guns\n    any-of:\n      guns: 1\n" + each(
        "      with ID=yes: {m-NTH: -NTH}\n"
    )
    shot += "steps:\n  strain:\n    value: heat + 1\n    bands:\n      0: 0\n"
    shot += each("      NTH: 1\n      with ID=yes: {NTH: 2}\n")
    shot += "  crew:\n    value:\n      - strain\n" + each("      - with ID=yes: [men_NTH]\n")
    shot += "  aim:\n    roll: 2d6\n    drm:\n      - help\n" + each(
        "      - with ID=yes: [NTH if aid_NTH else 0]\n"
    )
    shot += "    at-least:\n      - 7\n" + each("      - with ID=yes: [men_NTH]\n")
    shot += "  hits:\n    pool:\n      ours: {dice: 1, at-least: 5}\n"
    shot += each("      with ID=yes: {gun-NTH: {dice: 1, at-least: 6}}\n")
    shot += "outcomes: {hit: aim}\nmeans: {hits: hits, total: aim.total, crew: crew}\n"
    game = "format: 1\ntitle: Long\noptions:\n" + each("  ID: Option NTH\n")
    return {"rules_data/g/game.yaml": game, "rules_data/g/shot.yaml": shot}


def optional_project(root):
    return small_project(root, {"rules_data/g/game.yaml": GAME, **FILES})


def optional_site(root):
    site, problems = load(optional_project(root))
    assert problems == [], problems
    return site


def optional_dist(made_once):
    """The built site, without its sheets."""

    def build(folder):
        plan = plan_site(optional_site(folder / "project"))
        write_files(folder / "dist", with_listing({path: make() for path, make in plan.items()}))

    return made_once("options", build) / "dist"
