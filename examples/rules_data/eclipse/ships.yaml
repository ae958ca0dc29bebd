title: Ships
about: The ships as they start the game. A ship has one hit point, and one more for each hull.
row-label: Ship
columns:
  initiative: Initiative
  computer: Computer
  shield: Shield
  points: Hit points
  ion: Ion cannons
  plasma: Plasma cannons
  missiles: Missiles
rows:
  interceptor: {cells: {initiative: 3, computer: "-", shield: "-", points: 1, ion: 1, plasma: "-", missiles: "-"}}
  cruiser:     {cells: {initiative: 2, computer: 1, shield: "-", points: 2, ion: 1, plasma: "-", missiles: "-"}}
  dreadnought: {cells: {initiative: 1, computer: 1, shield: "-", points: 3, ion: 2, plasma: "-", missiles: "-"}}
  starbase:    {cells: {initiative: 4, computer: 1, shield: "-", points: 3, ion: 1, plasma: "-", missiles: "-"}}
  ancient:     {cells: {initiative: 2, computer: 1, shield: "-", points: 2, ion: 2, plasma: "-", missiles: "-"}}
