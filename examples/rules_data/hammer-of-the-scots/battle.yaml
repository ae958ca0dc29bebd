title: Battle
about: Blocks fire in the order of their letters, for three rounds at most.
inputs:
  attacker: {roster: blocks, own: {steps: 1-4}, health: steps, most: 20}
  defender: {roster: blocks, own: {steps: 1-4}, health: steps, most: 20}
steps:
  combat:
    in-words: Fight three rounds, or until a side has no block left.
    rounds: 3
    until: attacker.count == 0 or defender.count == 0
    break-off: Retreat
    steps:
      volley:
        title: Fire
        in-words: >-
          A blocks fire, then B, then C, and within a letter the defender's first. A block rolls a die for each step
          that it has at that moment. Each hit at once takes a step from the enemy block with the most. A tie goes
          to the first listed.
        fire: [attacker, defender]
        initiative: unit.letter
        first: defender
        dice: unit.steps
        at-most: unit.rating
        order: strongest
outcomes:
  won: {title: The attacker wins, in-words: No defending block is left., when: defender.count == 0}
  lost: {title: The attacker is wiped out, in-words: No attacking block is left., when: attacker.count == 0}
means:
  attacker-steps: {title: Attacking steps left, value: attacker.steps}
  defender-steps: {title: Defending steps left, value: defender.steps}
say:
  - {when: won, text: The attacker wins}
  - {when: lost, text: The attacker is wiped out}
  - {when: combat.broken-off, text: The battle is broken off}
  - otherwise: The defender holds
