title: Combat table
about: The terrain picks the line, and the odds the column on it.
dice: 2d6
pick: ratio
round: nearest
lines:
  open:
    headings: [1:5, 1:4, 1:3, 1:2, 1:1, 2:1, 3:1, 4:1, 5:1, 7:1, 9:1, 11:1, 13:1]
  close:
    headings: [1:4, 1:3, 1:2, 1:1, 2:1, 3:1, 4:1, 6:1, 8:1, 10:1, 12:1, 15:1, 18:1]
  very-close:
    headings: [1:3, 1:2, 1:1, 2:1, 3:1, 4:1, 6:1, 9:1, 12:1, 15:1, 18:1, 21:1, 24:1]
  extremely-close:
    headings: [1:2, 1:1, 2:1, 3:1, 4:1, 8:1, 12:1, 16:1, 20:1, 28:1, 36:1, 44:1, 52:1]
rows:
  1:  [AL2/-,     AL2/-,     AL2/-,       AL2/-,       AL2/-,       AL2/-,       AL2/-,       AL1o1/-,     AL1o1/Do1,   AL1o1/Do1,   AL1/Do1,     AL1/Do1,     AL1/DL1o1]
  2:  [AL2/-,     AL2/-,     AL2/-,       AL2/-,       AL2/-,       AL2/-,       AL1o1/-,     AL1o1/Do1,   AL1o1/Do1,   AL1/Do1,     AL1/Do1,     Ao1/DL1o1,   Ao1/DL1o1]
  3:  [AL2/-,     AL2/-,     AL2/-,       AL2/-,       AL2/-,       AL1o1/-,     AL1o1/Do1,   AL1o1/Do1,   AL1/Do1,     AL1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1/DL1o1]
  4:  [AL2/-,     AL2/-,     AL2/-,       AL2/-,       AL1o1/-,     AL1o1/Do1,   AL1o1/Do1,   AL1/Do1,     Ao1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1/DL1o1,   Ao1e4/DL1o2]
  5:  [AL2/-,     AL2/-,     AL2/-,       AL1o1/-,     AL1o1/Do1,   AL1o1/Do1,   AL1/Do1,     AL1/Do1,     Ao1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1e4/DL1o2, Ae4/DL1o2]
  6:  [AL2/-,     AL2/-,     AL1o1/-,     AL1o1/Do1,   AL1o1/Do1,   AL1/Do1,     AL1/Do1,     Ao1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1/DL1o1,   Ae4/DL1o2,   Ae4/DL1o2]
  7:  [AL1o1/-,   AL1o1/-,   AL1o1/Do1,   AL1o1/Do1,   AL1o1/Do1,   AL1/Do1,     Ao1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1/DL1o1,   Ao1e4/DL1o2, Ae4/DL1o2,   Ae3/DL2o2DG]
  8:  [AL1o1/-,   AL1o1/Do1, AL1o1/Do1,   AL1o1/Do1,   AL1/Do1,     Ao1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1/DL1o1,   Ao1e4/DL1o2, Ae4/DL1o2,   Ae4/DL1o2,   Ae3/DL2o2DG]
  9:  [AL1o1/Do1, AL1o1/Do1, AL1o1/Do1,   AL1/Do1,     Ao1/Do1,     Ao1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1e4/DL1o2, Ae4/DL1o2,   Ae4/DL1o2,   Ae3/DL2o2DG, Ae3/DL2o2DG]
  10: [AL1o1/Do1, AL1o1/Do1, AL1/Do1,     Ao1/Do1,     Ao1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1e4/DL1o2, Ae4/DL1o2,   Ae4/DL1o2,   Ae3/DL2o2DG, Ae3/DL2o2DG, Ae2/DL2o3DG]
  11: [AL1o1/Do1, AL1/Do1,   Ao1/Do1,     Ao1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1/DL1o1,   Ae4/DL1o2,   Ae4/DL1o2,   Ae3/DL2o2DG, Ae3/DL2o2DG, Ae3/DL2o2DG, Ae2/DL2o3DG]
  12: [AL1o1/Do1, Ao1/Do1,   Ao1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1/DL1o1,   Ao1e4/DL1o2, Ae4/DL1o2,   Ae3/DL2o2DG, Ae3/DL2o2DG, Ae3/DL2o2DG, Ae2/DL2o3DG, Ae2/DL2o3DG]
  13: [Ao1/Do1,   Ao1/Do1,   Ao1/DL1o1,   Ao1/DL1o1,   Ao1/DL1o2,   Ao1e4/DL1o2, Ae4/DL1o2,   Ae3/DL2o2DG, Ae3/DL2o2DG, Ae2/DL2o3DG, Ae2/DL2o3DG, Ae2/DL2o3DG, Ae2/DL2o3DG]
  14: [Ao1/DL1o1, Ao1/DL1o1, Ao1/DL1o1,   Ao1e4/DL1o2, Ao1e4/DL1o2, Ae4/DL1o2,   Ae3/DL2o2DG, Ae3/DL2o2DG, Ae3/DL2o2DG, Ae2/DL2o3DG, Ae2/DL2o3DG, Ae2/DL2o3DG, Ae2/DL2o3DG]
  15: [Ao1/DL1o1, Ao1/DL1o1, Ao1e4/DL1o2, Ae4/DL1o2,   Ae4/DL1o2,   Ae3/DL2o2DG, Ae3/DL2o2DG, Ae2/DL2o3DG, Ae2/DL2o3DG, Ae2/DL2o3DG, Ae2/DL2o3DG, Ae2/DL2o3DG, Ae2/DL2o3DG]
sides: {attacker: A, defender: D}
legend:
  "L{n}": {text: "loses {n|step|steps}", gives: {loss: n}}
  "o{n}": {text: "gives up {n|step or hex|steps or hexes}", gives: {option: n}}
  "e{n}": {text: "may exploit with a rating of {n} or more", gives: {exploit: n}}
  DG: {text: disorganized, gives: {disorganized: yes}}
  "-": no effect
outcomes:
  defender-loses-step: {title: The defender loses a step, when: defender-loss >= 1}
  attacker-loses-step: {title: The attacker loses a step, when: attacker-loss >= 1}
