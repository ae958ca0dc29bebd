format: 1
title: A World at War
summary: >-
  This shows the format and is not for play: its figures are second-hand, and were not checked against the printed game.
  It shows a chart with its rolls across the top, and one roll that is read on two rows.
accent: "#27496d"
readings:
  one-roll:
    title: More than 20 squadrons
    text: >-
      The chart ends at 20 squadrons. A larger strike is taken to roll once, and to read that roll on each row that it uses.
