# yaml-language-server: $schema=../../schemas/table.json
# A calculator with no dice: the best route over the map in roads.yaml.
title: Courier
about: How long a message takes.
inputs:
  from: {place: roads, default: camp}
  to: {place: roads, default: wharf}
  enemy: {title: Enemy in, places: roads}
steps:
  ride:
    route: roads
    from: from
    to: to
    allowance: allowance
    closed: {when: place in enemy, text: A courier keeps away from the enemy., see: "1.4"}
results:
  turns: ride.moves
say: "{turns|turn|turns}"
