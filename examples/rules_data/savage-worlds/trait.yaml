title: Trait roll
about: A hero tests a skill, with the wild die beside it.
inputs:
  skill: {title: Skill die, one-of: {d4: d4, d6: d6, d8: d8, d10: d10, d12: d12}, default: d6}
  modifier: {number: -10 to 10}
  target: {number: 1-30, default: 4}
steps:
  trait: {title: Skill roll, roll: skill, roll-on: max}
  wild: {title: Wild die, roll: d6, roll-on: max}
  higher: {title: Higher roll, in-words: Take the higher of the two., value: "max(trait, wild)"}
  ones: {title: Two ones, value: higher == 1, hidden: yes}
  best: {title: Result, in-words: Add the modifier., value: higher + modifier}
outcomes:
  success: {in-words: The result reaches the target without a fumble., when: best >= target and not ones}
  raise: {in-words: It is a success by 4 or more., when: best >= target + 4 and not ones}
  fumble: {in-words: Both dice show a 1., when: ones}
means:
  best: {title: Result, value: best}
say:
  - {when: fumble, text: "Fumble: two ones"}
  - {when: raise, text: "Success with a raise: {best} against {target}"}
  - {when: success and not raise, text: "Success: {best} against {target}"}
  - otherwise: "Failure: {best} against {target}"
