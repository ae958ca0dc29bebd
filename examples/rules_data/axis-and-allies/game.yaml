# The figures come from github.com/jtolle/aa-odds.
format: 1
title: Axis & Allies
summary: >-
  This shows the format and is not for play: its figures are second-hand, and were not checked against the printed game.
  It shows two armies that fire round after round, and a purchase.
accent: "#5b3a63"
