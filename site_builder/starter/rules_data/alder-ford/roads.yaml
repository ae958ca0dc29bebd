# yaml-language-server: $schema=../../schemas/table.json
# A map: places, and the links that join them. Without `at`, the build lays the places out.
title: Roads
about: The ways through the valley.

link-kinds:
  road: {figures: {cost: 1}, colour: brown}
  track: {figures: {cost: 2}, colour: green}
  river: {figures: {cost: 1}, colour: blue, text: Barges go only downstream.}

places:
  camp: {at: [0, 60]}
  mill: {at: [50, 10]}
  chapel: {at: [55, 105]}
  alder: {at: [105, 55]}
  quarry: {at: [160, 5]}
  wharf: {at: [165, 100]}

links:
  - [camp, mill, road]
  - [camp, chapel, track]
  - [mill, alder, road]
  - [chapel, alder, road]
  - [mill, quarry, track]
  - [chapel, wharf, track]
  - {from: alder, to: wharf, kind: river, one-way: yes}
  - {from: quarry, to: alder, kind: river, one-way: yes}
