title: Ships
about: All dice are ten-sided. A ship with a hull of 2 is only damaged by its first hit, and fights on.
row-label: Ship
columns:
  combat: Combat
  dice: Dice
  hull: Hull
rows:
  fighter:     {cells: {combat: 9+, dice: 1, hull: 1}}
  destroyer:   {cells: {combat: 9+, dice: 1, hull: 1}}
  carrier:     {cells: {combat: 9+, dice: 1, hull: 1}}
  cruiser:     {cells: {combat: 7+, dice: 1, hull: 1}}
  dreadnought: {cells: {combat: 5+, dice: 1, hull: 2}}
  war-sun:     {cells: {combat: 3+, dice: 3, hull: 2}}
