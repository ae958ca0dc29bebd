format: 1
title: Savage Worlds
summary: >-
  This shows the format and is not for play: its figures are second-hand, and were not checked against the printed game.
  It shows dice that the player chooses, and that roll on without end.
accent: "#7a4a1e"
