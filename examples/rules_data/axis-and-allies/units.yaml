title: Units
about: A unit hits if its die shows its value or less.
row-label: Unit
columns:
  attack: Attack
  defense: Defense
  cost: Cost
rows:
  infantry:  {cells: {attack: 1, defense: 2, cost: 3}}
  artillery: {cells: {attack: 2, defense: 2, cost: 4}}
  tank:      {cells: {attack: 3, defense: 3, cost: 6}}
  fighter:   {cells: {attack: 3, defense: 4, cost: 10}}
  bomber:    {cells: {attack: 4, defense: 1, cost: 12}}
