title: Realignment
about: Rolls against one country, until the operations points or the enemy's influence run out. Event cards are left out.
inputs:
  operations: {title: Operations points, number: 1-6, default: 2}
  ours: {title: Your influence, number: 0-20}
  theirs: {title: Enemy influence, number: 1-20, default: 2}
  our-neighbours: {title: Your neighbours, number: 0-6, help: "Adjacent countries that you control, and your superpower."}
  their-neighbours: {title: Enemy neighbours, number: 0-6, help: The same for the enemy.}
steps:
  attempts:
    in-words: Each costs an operations point. Go on until those or the enemy's influence run out.
    until: operations == 0 or theirs == 0
    steps:
      cost: {lose: 1, from: [operations], hidden: yes}
      we-lead: {title: You have more influence, value: ours > theirs, hidden: yes}
      they-lead: {title: The enemy has more influence, value: theirs > ours, hidden: yes}
      our-roll: {title: Your roll, roll: 1d6, drm: [our-neighbours, we-lead]}
      their-roll: {title: Enemy roll, roll: 1d6, drm: [their-neighbours, they-lead]}
      their-loss:
        title: Enemy loss
        in-words: If your roll is higher, the enemy loses the difference in influence.
        lose: our-roll - their-roll
        from: [theirs]
      our-loss:
        title: Your loss
        in-words: If it is lower, you lose the difference.
        lose: their-roll - our-roll
        from: [ours]
    say: "Leave {theirs} enemy influence and {ours} of your own"
outcomes:
  cleared: {title: No enemy influence is left, when: theirs == 0}
means:
  theirs-left: {title: Enemy influence left, value: theirs}
  ours-left: {title: Your influence left, value: ours}
