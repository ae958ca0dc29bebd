# The figures come from github.com/jtolle/aa-odds, and those of the ships from a model's memory.
format: 1
title: Axis & Allies
summary: >-
  This shows the format and is not for play: its figures are second-hand, and were not checked against the printed game.
  It shows two armies that fire round after round, a battle at sea, and a purchase.
accent: "#5b3a63"
