# The figures come from github.com/rally-the-troops/hammer-of-the-scots. The rules are simplified.
format: 1
title: Hammer of the Scots
summary: >-
  This shows the format and is not for play: its figures are second-hand, and were not checked against the printed game.
  It shows blocks that fight in order of initiative, and moves over a map that gives no positions.
accent: "#3d5a2a"
