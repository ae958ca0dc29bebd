# The figures come from the series rules, version 4.3, and github.com/cashzero/ocsEngine. Other copies of the table
# differ in four cells. The terrain costs are from a model's memory, and each game of the series has its own.
format: 1
title: Operational Combat Series
summary: >-
  This shows the format and is not for play: its figures are second-hand, and were not checked against the printed game.
  It shows rounding, fractions, one roll that shifts the next, results with parts, and a path through terrain.
accent: "#7a2e22"
