# The figures come from github.com/rally-the-troops/nevsky. The rules are simplified.
format: 1
title: Nevsky
summary: >-
  This shows the format and is not for play: its figures are second-hand, and were not checked against the printed game.
  It shows transport with no dice: a sum of ships, and a line of supply over a map.
accent: "#2f5d62"
