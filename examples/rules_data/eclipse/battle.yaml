title: Space battle
about: Ships fire in order of initiative, and the defender's first in a tie. Hits go to the first ship listed.
inputs:
  attacker:
    roster: ships
    types: [interceptor, cruiser, dreadnought]
    health: points
    own: {initiative: 0-9, computer: 0-6, shield: 0-6, points: 1-9, ion: 0-6, plasma: 0-6, missiles: 0-6}
    default: "interceptor:2, cruiser"
  defender:
    roster: ships
    health: points
    own: {initiative: 0-9, computer: 0-6, shield: 0-6, points: 1-9, ion: 0-6, plasma: 0-6, missiles: 0-6}
    default: ancient
steps:
  missiles:
    in-words: Missiles fire once, before the rounds, and hit as cannons do.
    fire: [attacker, defender]
    initiative: unit.initiative
    first: defender
    dice: 2 * unit.missiles
    at-least: max(2, min(6, 6 - unit.computer + enemy.first.shield))
    damage: 2
  engagement:
    in-words: Fight round after round, until a fleet is gone or the attacker retreats.
    until: attacker.count == 0 or defender.count == 0
    break-off: Retreat
    steps:
      cannons:
        in-words: Add the ship's computer, take away the target's shield, and hit on 6 or more. A 6 always hits, and a 1 never.
        fire: [attacker, defender]
        initiative: unit.initiative
        first: defender
        at-least: max(2, min(6, 6 - unit.computer + enemy.first.shield))
        weapons:
          plasma: {dice: unit.plasma, damage: 2}
          ion: {dice: unit.ion}
outcomes:
  attacker: {title: The attacker wins, in-words: No defending ship is left., when: defender.count == 0}
  defender: {title: The defender wins, in-words: A defending ship is left., when: defender.count > 0}
means:
  lost: {title: Attacking ships lost, value: attacker.lost}
