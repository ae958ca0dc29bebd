title: Attack
about: One weapon's attacks on one unit, from the hit roll to the models slain.
dice:
  fixed: 0
inputs:
  attacks: {number: 1-100, default: 10}
  skill: {number: 2-6, default: 3, help: The roll that hits.}
  strength: {number: 1-24, default: 4}
  ap: {title: Armour penetration, number: 0-6, default: 1}
  damage: {title: Damage die, one-of: {fixed: No die, d3: D3, d6: D6}}
  plus: {title: Fixed damage, number: 0-12, default: 1, help: It is added to any damage die.}
  reroll: {title: Reroll hit dice, one-of: [none, ones, misses]}
  sustained: {title: Sustained hits, number: 0-6}
  lethal: {title: Lethal hits, switch: no}
  toughness: {number: 1-24, default: 4}
  save: {number: 2-7, default: 3, help: 7 is no save.}
  wounds: {title: Wounds of each model, number: 1-30, default: 2}
  models: {number: 1-100, default: 5}
steps:
  hit:
    title: Hit roll
    in-words: >-
      Reroll the ones or the misses once, if the weapon allows it. A 6 also scores the sustained hits.
      With lethal hits, the 6 itself wounds with no roll.
    pool: attacks
    at-least: skill
    reroll: (ones and die == 1) or (misses and not success)
    count:
      hits: {title: Hits, value: success + (die == 6) * (sustained - lethal)}
      automatic: {title: Lethal hits, value: lethal and die == 6}
  needed:
    title: Roll needed to wound
    value: >-
      2 if strength >= 2 * toughness else
      3 if strength > toughness else
      4 if strength == toughness else
      5 if 2 * strength > toughness else 6
  wound:
    title: Wound roll
    in-words: Roll a die for each hit.
    pool: hit.hits
    at-least: needed
  saving:
    title: Saving throw
    in-words: The target rolls a die for each wound and each lethal hit.
    pool: wound + hit.automatic
    at-least: save + ap
    count:
      unsaved: {title: Failed saves, value: not success}
  harm:
    title: Damage
    in-words: Each failed save damages one model, until it is slain. Damage past its wounds is lost.
    pool: saving.unsaved
    roll: damage
    drm: plus
    to-kill: wounds
    targets: models
outcomes:
  wiped: {title: Unit wiped out, in-words: Every model is slain., when: harm == models}
means:
  slain: {title: Models slain, value: harm}
say:
  - {when: wiped, text: Remove the whole unit}
  - when: harm > 0 and not wiped
    text: Remove {harm|model|models}
  - when: harm.left-over > 0
    text: Mark {harm.left-over|wound|wounds} on one model
  - otherwise: No damage
