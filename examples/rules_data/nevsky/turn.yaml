title: Turn sheet
about: The transport that a turn's supply and sailing take, against what you have.
calculators: [supply, sail]
totals:
  carts: {limit: 2}
  boats: {limit: 2}
  sleds: {limit: 2}
  ships: {add: sail.needed, limit: 4}
