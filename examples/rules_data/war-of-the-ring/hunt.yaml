title: Hunt
about: How much corruption the next hunt tiles bring.
inputs:
  pool: {title: Hunt pool, roster: tiles, default: "three:3, two:2, one:4, zero:2, eye:4"}
  box: {title: Dice in the Hunt box, number: 0-10, default: 2}
  corruption: {title: Corruption so far, number: 0-11, default: 4}
  draws: {title: Tiles to draw, number: 1-20, default: 3}
steps:
  tiles:
    title: Hunt tiles
    in-words: Add up the numbers on the tiles. An eye counts as many as there are dice in the Hunt box.
    draw: draws
    from: pool
    count: box if drawn == eye else drawn.damage
  total: {title: Corruption afterwards, in-words: Add the tiles to the corruption so far., value: corruption + tiles}
outcomes:
  safe: {title: The Ring-bearer holds out, in-words: Corruption stays under 12., when: total < 12}
means:
  total: {title: Corruption, value: total}
say:
  - when: safe
    text: Move the corruption marker to {total}
  - otherwise: "Corruption reaches {total}: the Ring-bearer falls"
