title: Move
about: How far a unit gets. For a headquarters' throw range, count truck points.
inputs:
  mobility: [track, truck, leg]
  points: {title: Movement points, number: 1-45, default: 6}
  path: {title: Hexes entered, path: terrain, default: [road, open, river, woods], help: Tap a river before the hex beyond it.}
steps:
  move:
    in-words: Add up the cost of each hex. A leg unit spends all of its points to enter a swamp.
    along: path
    column: mobility
    allowance: points
    cost: points if place == swamp and mobility == leg else place.cost
results:
  cost: {value: move, hidden: yes}
  hexes: {value: move.entered, hidden: yes}
say:
  - when: hexes == move.legs
    text: "{cost} MP, with {move.left} left"
  - otherwise: "It stops after {hexes} of {move.legs|hex|hexes}"
  - when: hexes < move.legs
    text: The whole way costs {cost} MP
