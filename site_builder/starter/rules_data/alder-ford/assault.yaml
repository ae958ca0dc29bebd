# yaml-language-server: $schema=../../schemas/table.json
# A procedure: steps in order. It gets a calculator, a page and a sheet with no code.
title: Assault
about: A roll on the combat table, and a morale check if the defender falls back.

# The table asks for the strengths and its modifiers by itself.
inputs:
  morale: {title: Defender's morale, number: 1-6, default: 4}

steps:
  fight:
    title: Combat roll
    table: combat
    see: "2.2"
  retreat:
    title: The defender retreats
    value: fight in (DR, DL)
  rout:
    title: Rout roll
    roll: 1d6
    at-least: morale + 1
    when: retreat
    see: "2.3"

outcomes:
  ground-taken: {title: The defender gives ground, when: retreat}
  rout: {title: The defender routs, when: rout}
  loss: {title: The attacker loses a step, when: "fight in (AL, EX)"}

# What to do once the dice are rolled. The first line that holds is the headline.
say:
  - {when: rout, text: The defender routs.}
  - "{fight.meaning}"
