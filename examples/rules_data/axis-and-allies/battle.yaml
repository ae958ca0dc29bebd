title: Battle
about: Both sides fire at once, round after round, until one has nothing left or the attacker retreats.
inputs:
  attacker: {roster: units}
  defender: {roster: units}
  rounds: {title: Retreat after round, number: 0-20, help: 0 is never.}
steps:
  combat:
    in-words: Fight round after round. After any round, the attacker may retreat.
    until: attacker.count == 0 or defender.count == 0
    break-off: Retreat
    break-off-after: rounds
    steps:
      attack:
        title: The attacker fires
        in-words: Roll a die for each unit, which hits on its attack or less. Each artillery supports one infantry, lifting it to 2.
        fire: attacker
        support: {units: infantry, up-to: attacker.artillery}
        at-most: 2 if supported else unit.attack
      defense:
        title: The defender fires
        in-words: Roll a die for each unit, also for those that have just been hit.
        fire: defender
        at-most: unit.defense
      attacker-losses:
        title: The attacker's losses
        in-words: Remove a unit for each hit. Its owner chooses which.
        lose: defense
        from: attacker
      defender-losses:
        title: The defender's losses
        in-words: Remove a unit for each hit. Its owner chooses which.
        lose: attack
        from: defender
outcomes:
  attacker:
    title: The attacker wins
    in-words: Only the attacker has units left.
    when: attacker.count > 0 and defender.count == 0
  defender:
    title: The defender wins
    in-words: Only the defender has units left.
    when: attacker.count == 0 and defender.count > 0
  neither:
    title: Nobody is left
    in-words: The last units of both sides are lost in the same round.
    when: attacker.count == 0 and defender.count == 0
  retreat:
    title: The attacker retreats
    in-words: The fight ends while both sides have units.
    when: attacker.count > 0 and defender.count > 0
means:
  attacker-lost: {title: Cost to the attacker, value: attacker.lost.cost}
  defender-lost: {title: Cost to the defender, value: defender.lost.cost}
