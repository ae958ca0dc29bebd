title: Coup
about: One coup attempt. Event cards and the limits that DEFCON sets are left out.
inputs:
  operations: {title: Operations points, number: 1-6, default: 3}
  stability: {number: 1-5, default: 2}
  ours: {title: Your influence, number: 0-20}
  theirs: {title: Enemy influence, number: 0-20, default: 2}
steps:
  no-target:
    title: Target
    in-words: Pick a country where the enemy has influence.
    refuse: A coup needs enemy influence in the country.
    when: theirs == 0
  attempt: {title: Coup roll, roll: 1d6, drm: operations}
  margin:
    in-words: The amount by which the roll beats twice the country's stability.
    value: max(0, attempt - 2 * stability)
  removed:
    title: Enemy influence removed
    in-words: Remove enemy influence, up to the margin.
    value: min(margin, theirs)
  gained:
    title: Influence gained
    in-words: Add what is left of the margin as your own influence.
    value: margin - removed
outcomes:
  success: {title: The coup succeeds, in-words: There is any margin., when: margin > 0}
  cleared: {title: No enemy influence is left, in-words: The margin removes it all., when: removed == theirs}
  control:
    title: You control the country
    in-words: Your influence then leads by the country's stability or more.
    when: ours + gained - (theirs - removed) >= stability
means:
  swing: {title: Influence removed or gained, value: margin}
say:
  - {when: gained > 0, text: "Remove {removed} enemy influence, and add {gained} of your own"}
  - {when: success, otherwise: "Remove {removed} enemy influence"}
  - otherwise: The coup fails
  - {when: control, text: You control the country}
