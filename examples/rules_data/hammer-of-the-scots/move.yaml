title: Move
about: How far a block gets in one move, and how many moves it needs.
inputs:
  from: {place: borders, default: england}
  to: {place: borders, default: moray}
  speed: {title: Move rating, number: 2-3}
  enemy: {title: Enemy in, places: borders}
steps:
  march:
    in-words: In one move, a block crosses as many borders as its move rating.
    route: borders
    from: from
    to: to
    allowance: speed
    ends-move:
      - {when: link == red, text: A block stops after a red border.}
      - {when: place == england, text: A block stops on entering England.}
    ends-route:
      - {when: place in enemy, text: "A block stops in an enemy area, and no earlier move may end there."}
results:
  moves: march.moves
  reach: {title: In reach of one move, value: march.reach}
say:
  - "{moves|move|moves} to {to}"
  - "One move reaches {reach}"
