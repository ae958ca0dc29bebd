format: 1
title: Warhammer 40,000
summary: >-
  This shows the format and is not for play: its figures are second-hand, and were not checked against the printed game.
  It shows rerolls, extra hits, and damage that is lost past a kill.
accent: "#3b4a5c"
