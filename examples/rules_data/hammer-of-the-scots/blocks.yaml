title: Blocks
about: A block's letter says when it fires, and it hits on its rating or less.
row-label: Block
columns:
  letter: Letter
  rating: Rating
rows:
  a2: {cells: {letter: A, rating: 2}}
  a3: {cells: {letter: A, rating: 3}}
  b1: {cells: {letter: B, rating: 1}}
  b2: {cells: {letter: B, rating: 2}}
  b3: {cells: {letter: B, rating: 3}}
  b4: {cells: {letter: B, rating: 4}}
  c2: {cells: {letter: C, rating: 2}}
  c3: {cells: {letter: C, rating: 3}}
