# yaml-language-server: $schema=../../schemas/table.json
title: Movement
about: The running cost of a path of hexes, for a land, air or sea unit.
readings: coast
inputs:
  unit: [land, air, sea]
  path:
    title: Hexes entered
    path: [terrain/movement, coast]
    except: [port, river, city, production-city, capital-city]
    help: >-
      For a port, a river or a city, tap the hex's other terrain. Coast is for ships: a land unit pays for the terrain in it.
steps:
  move:
    in-words: Add up the cost of each hex that the unit enters.
    along: path
    cost:
      - {when: unit == land, value: place.cost, text: Land units}
      - {when: unit == air, value: air-cost, text: Air units, see: terrain^1}
      - {when: unit == sea, value: sea-cost, text: Sea units, see: terrain^1}
    closed:
      - {when: unit == sea and not place.waters, text: Sea units enter only sea and coast hexes., see: terrain^1}
results:
  cost: move
say:
  - Cost {cost}
  - {when: move.legs == 0, text: Tap the first hex.}
  - {when: move.legs > 0, text: "{unit} unit, {move.legs|hex|hexes}"}
