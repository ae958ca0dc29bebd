title: Attack
about: A roll for surprise, which may shift the odds, and then a roll on the combat table.
inputs:
  attack-ar:  {title: Attacker's rating, number: 0-5, default: 3}
  defense-ar: {title: Defender's rating, number: 0-5, default: 3}
  hedgehog:   {title: Hedgehog level, number: 0-4}
  overrun: no
steps:
  rating:
    title: Rating difference
    value: attack-ar - defense-ar
  surprise:
    title: Surprise roll
    roll: 2d6
    drm: rating - (hedgehog > 0)
    see: "9.8"
  attacker-has-it:
    title: The attacker has surprise
    in-words: On 10 or more. In an overrun, on 9 or more.
    value: surprise >= (9 if overrun else 10)
  defender-has-it:
    title: The defender has surprise
    in-words: On 5 or less. In an overrun, on 6 or less.
    value: surprise <= (6 if overrun else 5)
  columns:
    title: Surprise shift
    in-words: Shift this many columns, right for the attacker and left for the defender.
    when: attacker-has-it or defender-has-it
    roll: 1d6
  signed-shift:
    title: Surprise shift
    value: columns if attacker-has-it else -columns
    hidden: yes
  fight:
    title: Combat roll
    table: combat
    shift: signed-shift
    drm: rating - hedgehog
outcomes:
  defender-loses-step:
    title: The defender loses a step
    in-words: The defender's part of the result has an L.
    when: fight.defender-loss >= 1
  attacker-surprise: {title: Attacker surprise, when: attacker-has-it}
  defender-surprise: {title: Defender surprise, when: defender-has-it}
means:
  attacker-steps: {title: Steps that the attacker loses, value: fight.attacker-loss}
say:
  - {when: fight.defender-loss > 0, text: "The defender loses {fight.defender-loss|step|steps}"}
  - {when: fight.attacker-loss > 0, text: "The attacker loses {fight.attacker-loss|step|steps}"}
  - {when: fight.attacker-option > 0, text: "The attacker gives up {fight.attacker-option|step or hex|steps or hexes}"}
  - {when: fight.defender-option > 0, text: "The defender gives up {fight.defender-option|step or hex|steps or hexes}"}
  - {when: fight.defender-disorganized, text: The defender is disorganized}
  - {when: fight.attacker-exploit > 0, text: "Attackers rated {fight.attacker-exploit} or more may exploit"}
