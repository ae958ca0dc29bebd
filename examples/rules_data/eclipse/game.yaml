# The figures are from a model's memory of the first edition. Antimatter cannons and the expansions are left out.
format: 1
title: Eclipse
summary: >-
  This shows the format and is not for play: its figures are second-hand, and were not checked against the printed game.
  It shows ships that the player upgrades, and that fire several weapons in order of initiative.
accent: "#27497a"
