title: Purchase
about: What a shopping list costs, and the transports that its land units need.
inputs:
  income: {number: 0-999, default: 40}
  units: {title: Units to buy, roster: units, most: 200, default: "infantry:4,tank:2"}
steps:
  heavy: {value: units.artillery + units.tank, hidden: yes}
results:
  cost: {in-words: Add up the cost of each unit., value: units.cost}
  left: {title: Income left, value: income - cost}
  affordable: {value: left >= 0, hidden: yes}
  transports:
    in-words: A transport carries any one land unit, and one infantry besides. Aircraft need none.
    value: max(heavy, round_up((heavy + units.infantry) / 2))
say:
  - {when: affordable, text: "Costs {cost}, with {left} left"}
  - otherwise: "Costs {cost}: {-left} too much"
  - "{transports|transport|transports} for the land units"
