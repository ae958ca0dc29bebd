title: Hunt tiles
about: What each kind of tile does to the Ring-bearer.
row-label: Tile
columns: {damage: Corruption}
rows:
  three: {cells: {damage: 3}}
  two:   {cells: {damage: 2}}
  one:   {cells: {damage: 1}}
  zero:  {cells: {damage: 0}}
  eye:   {cells: {damage: {text: As many as the dice in the Hunt box, figures: {damage: 0}}}}
