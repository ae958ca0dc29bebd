at-the-bank:
  title: Tanks can pay for the river, but not for the woods beyond it
  calculator: move
  inputs: {mobility: track, points: 6, path: "road,open,river,woods"}
  values: {cost: 6.5, hexes: 2}
swamp:
  title: Infantry enters a swamp only with all of its points
  calculator: move
  inputs: {mobility: leg, points: 3, path: "open,swamp"}
  values: {hexes: 1}
