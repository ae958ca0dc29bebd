title: Battle
about: One unit attacks another that it can see. The target ignores a flag whenever it may.
inputs:
  attacker: [infantry, armor, artillery]
  from-town: {title: It attacks out of a town, switch: no, when: attacker == armor}
  distance: {title: Range, number: 1-6}
  target: [infantry, armor, artillery]
  strength: {title: The target's figures, number: 1-4, default: 2}
  ground: {title: The target's hex, one-of: [open, forest, town]}
  sandbags: no
  room: {title: Hexes free behind the target, number: 0-3, default: 3}
steps:
  base: {title: Dice for the range, table: range, row: attacker, column: distance}
  too-far:
    title: Out of range
    in-words: A unit cannot attack at a range where the chart has a dash.
    refuse: The target is out of range.
    when: base == "-"
  cover: {title: Dice lost to terrain, table: terrain, row: ground, column: attacker}
  protection:
    in-words: Sandbags cost infantry and armor 1 die. They do not add to the terrain, so only the better of the two counts.
    value: max(cover, 1 if sandbags and attacker != artillery else 0)
  dice: {title: Battle dice, value: base - protection - 2 * from-town}
  no-dice:
    in-words: With no battle dice left, there is no attack.
    refuse: The attacker has no dice left to roll.
    when: dice < 1
  throw:
    title: Battle roll
    in-words: Each grenade is a hit, and so is each symbol of the target's own kind. Count the flags too.
    pool: dice
    roll: d[infantry, infantry, armor, grenade, star, flag]
    count:
      hits: die == grenade or die == target
      flags: die == flag
  retreat:
    title: Hexes to retreat
    in-words: The target falls back a hex for each flag. Behind sandbags, it ignores the first.
    value: max(0, throw.flags - sandbags)
  lost:
    title: Figures lost
    in-words: It loses a figure for each hit, and one for each hex that it cannot retreat.
    value: min(strength, throw.hits + max(0, retreat - room))
  moves: {value: "0 if lost == strength else min(retreat, room)", hidden: yes}
outcomes:
  eliminated: {title: The target is eliminated, in-words: It loses its last figure., when: lost == strength}
  hurt: {title: It loses a figure or more, when: lost > 0}
  driven-back: {title: It survives and falls back, in-words: It has figures left and retreats at least a hex., when: moves > 0}
means:
  losses: {title: Figures lost, value: lost}
say:
  - {when: eliminated, text: "Remove {lost|figure|figures}: the unit is eliminated"}
  - {when: hurt and driven-back, text: "Remove {lost|figure|figures}, and retreat {moves|hex|hexes}"}
  - {when: hurt, otherwise: "Remove {lost|figure|figures}"}
  - {when: driven-back, otherwise: "Retreat {moves|hex|hexes}"}
  - otherwise: Miss
