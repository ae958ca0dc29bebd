title: Supply
about: The line from a lord to the nearest source, and the transport that it takes.
inputs:
  from: {title: Lord at, place: ways, default: pskov}
  sources: {places: ways}
  enemy: {title: Enemy in, places: ways}
  season: [summer, rasputitsa, winter]
  provender: {number: 0-99, default: 1}
steps:
  line:
    title: Supply line
    in-words: Trace the fewest ways to any source, and among those the fewest trackways.
    route: ways
    from: from
    to: sources
    tie-break: {value: 1, when: link == trackway}
    closed:
      - {when: place in enemy, text: The line may not enter an enemy place.}
      - {when: season == rasputitsa and link == trackway, text: Only waterways are open in the rasputitsa.}
results:
  ways: line.legs
  carts:
    in-words: In summer, each provender takes a cart on each trackway.
    value: provender * line.trackway if season == summer else 0
  boats:
    in-words: Except in winter, each provender takes a boat on each waterway.
    value: provender * line.waterway if season != winter else 0
  sleds:
    in-words: In winter, each provender takes a sled on each way.
    value: provender * line.legs if season == winter else 0
say:
  - {when: carts + boats + sleds == 0, text: No transport is needed}
  - {when: sleds > 0, text: "{sleds|sled|sleds}"}
  - {when: carts > 0 and boats > 0, text: "{carts|cart|carts} and {boats|boat|boats}"}
  - {when: carts > 0 and boats == 0, text: "{carts|cart|carts}"}
  - {when: boats > 0 and carts == 0, text: "{boats|boat|boats}"}
  - "{ways|way|ways} to {line.end}"
