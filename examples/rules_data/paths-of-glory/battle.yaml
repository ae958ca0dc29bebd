title: Battle
about: Both sides fire, and the higher result wins.
inputs:
  attack: {number: 1-99, default: 9}
  attack-table: {title: Attacker's table, one-of: [army, corps]}
  attack-drm: {title: Attacker's modifier, number: -9 to 9}
  defense: {number: 0-99, default: 5}
  defense-table: {title: Defender's table, one-of: [army, corps]}
  defense-drm: {title: Defender's modifier, number: -9 to 9}
  rough: {title: Rough terrain, switch: no}
  trench: {title: Trench level, number: 0-2}
steps:
  attack-fire:
    title: Attacker's fire
    table: attack-table
    value: attack
    shift: -rough - trench
    drm: attack-drm
  defense-fire:
    title: Defender's fire
    table: defense-table
    value: defense
    shift: trench > 0
    drm: defense-drm
  lead:
    title: Attacker's lead
    in-words: The attacker's hits, less the defender's.
    value: attack-fire - defense-fire
outcomes:
  retreat-2: {title: The defender retreats 2, in-words: The attacker leads by 2 or more., when: lead >= 2}
  retreat-1: {title: The defender retreats 1, in-words: The attacker leads by 1., when: lead == 1}
  tie: {in-words: Both score the same., when: lead == 0}
  defender-wins: {title: The defender wins, in-words: The defender scores more., when: lead < 0}
means:
  attack-hits: {title: Hits by the attacker, value: attack-fire}
  defense-hits: {title: Hits by the defender, value: defense-fire}
say:
  - {when: lead > 0, text: "The defender takes {attack-fire|hit|hits}, and retreats {min(lead, 2)}"}
  - otherwise: "The defender takes {attack-fire|hit|hits}, and holds"
  - The attacker takes {defense-fire|hit|hits}
