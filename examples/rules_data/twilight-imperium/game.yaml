format: 1
title: Twilight Imperium
summary: >-
  This shows the format and is not for play: its figures are second-hand and simplified, and were not checked against
  the printed game. It shows two fleets that fight alike, ships that take damage, and fire before the rounds.
accent: "#27457a"
