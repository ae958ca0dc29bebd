title: Air strike
about: Air squadrons attack a ship.
inputs:
  squadrons: {number: 1-60, default: 6}
  drm: {title: Roll modifier, number: -9 to 9}
  size: {title: Hits to sink the ship, number: 1-40, default: 4}
steps:
  dice: {title: Attack roll, roll: 2d6, drm: drm, readings: one-roll}
  twenties: {title: Full twenties, in-words: Count the full groups of 20 squadrons., value: squadrons // 20}
  rest: {title: Other squadrons, in-words: Count the squadrons that are left over., value: squadrons % 20}
  full: {title: Hits for each twenty, table: naval, line: air, value: 20, roll: dice, when: twenties > 0}
  part: {title: Hits for the others, table: naval, line: air, value: rest, roll: dice, when: rest > 0}
  hits: {in-words: Add up the hits of all the groups., value: twenties * full + part}
outcomes:
  sunk: {title: Ship sunk, in-words: The hits reach the number that sinks the ship., when: hits >= size}
means:
  hits: hits
say:
  - when: sunk
    text: Sunk, by {hits|hit|hits}
  - otherwise: "{hits|hit|hits}: the ship stays afloat"
