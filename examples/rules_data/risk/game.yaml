format: 1
title: Risk
summary: >-
  This shows the format and is not for play: its figures are second-hand, and were not checked against the printed game.
  It shows kept dice that are compared in pairs, round after round.
accent: "#8c2f24"
