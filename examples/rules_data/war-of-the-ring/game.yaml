format: 1
title: War of the Ring
summary: >-
  This shows the format and is not for play: its figures are second-hand, and were not checked against the printed game.
  It shows tiles that are drawn from a bag.
accent: "#5b4423"
