title: Sea battle
about: >-
  An attacking unit hits on its attack or less, and a defending one on its defense or less. Battleships are damaged
  first, and then units are lost in the order listed. No submarine submerges.
inputs:
  attacker: {roster: fleet, health: hits, default: "submarine:2, fighter, battleship"}
  defender: {roster: fleet, health: hits, default: "destroyer, fighter, carrier, transport"}
steps:
  combat:
    in-words: Fight round after round, for as long as a unit can be hit. After any round, the attacker may retreat.
    until: attacker.count == 0 or defender.count == 0
    break-off: Retreat
    steps:
      surprise:
        title: Surprise strike
        in-words: >-
          Submarines fire first if the enemy has no destroyer. They cannot hit aircraft, and what they sink does not
          fire back.
        fire: [attacker, defender]
        units: submarine and enemy.destroyer == 0
        at-most: unit.attack if side.attacker else unit.defense
        against: unit.arm == sea
        order: strongest
      volley:
        title: Fire
        in-words: >-
          All other units fire at once. Submarines cannot hit aircraft, and aircraft can hit submarines only if their
          own side has a destroyer.
        fire: [attacker, defender]
        at-most: unit.attack if side.attacker else unit.defense
        order: strongest
        weapons:
          submarines: {units: submarine and enemy.destroyer > 0, against: unit.arm == sea}
          aircraft: {units: unit.arm == air, against: not submarine or side.destroyer > 0}
          ships: {units: unit.arm == sea and not submarine}
outcomes:
  attacker:
    title: The attacker wins
    in-words: Only the attacker has units left.
    when: attacker.count > 0 and defender.count == 0
  defender:
    title: The defender wins
    in-words: Only the defender has units left.
    when: attacker.count == 0 and defender.count > 0
means:
  attacker-lost: {title: Cost to the attacker, value: attacker.lost.cost}
  defender-lost: {title: Cost to the defender, value: defender.lost.cost}
