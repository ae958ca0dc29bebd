title: Units at sea
about: A unit hits if its die shows its value or less. A transport does not fire.
row-label: Unit
columns:
  attack: Attack
  defense: Defense
  hits: Hits
  arm: Kind
  cost: Cost
rows:
  submarine:  {cells: {attack: 2, defense: 1, hits: 1, arm: Sea, cost: 6}}
  destroyer:  {cells: {attack: 2, defense: 2, hits: 1, arm: Sea, cost: 8}}
  fighter:    {cells: {attack: 3, defense: 4, hits: 1, arm: Air, cost: 10}}
  bomber:     {cells: {attack: 4, defense: 1, hits: 1, arm: Air, cost: 12}}
  cruiser:    {cells: {attack: 3, defense: 3, hits: 1, arm: Sea, cost: 12}}
  carrier:    {cells: {attack: 1, defense: 2, hits: 1, arm: Sea, cost: 14}}
  battleship: {cells: {attack: 4, defense: 4, hits: 2, arm: Sea, cost: 20}}
  transport:  {cells: {attack: "-", defense: "-", hits: 1, arm: Sea, cost: 7}}
