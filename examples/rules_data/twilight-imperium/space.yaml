title: Space combat
about: Planets fire, then destroyers shoot at fighters, and then the fleets fight to the end.
inputs:
  attacker: {roster: ships, health: hull, most: 60}
  defender: {roster: ships, health: hull, most: 60}
  pds: {title: Defender's PDS, number: 0-12}
steps:
  cannon:
    title: Space cannon
    in-words: Each of the defender's PDS fires once.
    when: pds > 0
    pool: pds
    roll: 1d10
    at-least: 6
  cannon-losses:
    title: Losses to the cannon
    in-words: Damage every attacking ship that can take it, and then lose ships in the order listed.
    when: pds > 0
    lose: cannon
    from: attacker
    order: strongest
  barrage:
    title: Barrage
    in-words: On both sides at once, each destroyer rolls two dice against the enemy's fighters.
    fire: [attacker, defender]
    units: destroyer
    dice: 2
    roll: 1d10
    at-least: 9
    against: fighter
  combat:
    in-words: Fight round after round, until a fleet is gone.
    until: attacker.count == 0 or defender.count == 0
    break-off: Retreat
    steps:
      volley:
        title: Fire
        in-words: Both fleets fire at once. Damage every ship that can take it, and then lose ships in the order listed.
        fire: [attacker, defender]
        dice: unit.dice
        roll: 1d10
        at-least: unit.combat
        order: strongest
outcomes:
  attacker:
    title: The attacker wins
    in-words: Only the attacker has ships left.
    when: attacker.count > 0 and defender.count == 0
  defender:
    title: The defender wins
    in-words: Only the defender has ships left.
    when: attacker.count == 0 and defender.count > 0
means:
  ships-left: {title: Attacking ships left, value: attacker.count}
say:
  - {when: combat.broken-off, text: The fight is broken off}
  - {when: attacker.count > 0 and defender.count == 0, text: The attacker wins}
  - {when: attacker.count == 0 and defender.count > 0, text: The defender wins}
  - otherwise: Both fleets are destroyed
