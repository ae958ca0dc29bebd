# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: War in Europe, 2d6 charts
summary: Combat on two dice, and what terrain does to fire and movement.
accent: "#8c2f1f"
tables: [combat, terrain]
calculators: [combat, battle, movement]
pages: [using-the-charts, about]

figures:
  most-left: 2
  air-cost: 1
  sea-cost: 1

# Where the charts are silent or unclear. To rule otherwise, change a `use`.
readings:
  blanks:
    title: Blank results
    text: A blank on the printed chart is read as 0 losses.
  shifts-add:
    title: Several kinds of terrain
    use: add
    choices:
      add: The shifts of all the terrain that you name add up, to the chart's limit of {=most-left|column|columns} left.
      largest: Of all the terrain that you name, only the largest shift counts.
  shift-past-start:
    title: A shift past the start of the land line
    text: Land vs. Land has no headings over the first columns.
    use: yes
    choices:
      yes: A shift to the left goes on into them.
      no: A shift to the left stops under its first heading.
  asw-top:
    title: ASW past its last heading
    text: The last heading of the ASW line has no plus sign. A higher value stays in that column.
  own-shift:
    title: A shift of your own
    text: >-
      The chart's shifts and their limit are for terrain and land fire. A shift of your own is added after that limit.
      On another line, it stops under the first or last heading.
  replies:
    title: Who fires back
    text: >-
      Both sides fire at once. Air vs. Sea and Sea vs. Air answer each other. Air vs. Air, Land vs. Land and
      Sea vs. Sea answer themselves. The other lines get no reply, and a defender of 0 inflicts nothing.
  coast:
    title: Coast hexes
    text: The chart lets sea units enter coast hexes, but has no row for them. The site offers Coast as a step.
