title: Battle
about: Attack a territory until it falls, or until you call the attack off.
inputs:
  attackers: {title: Attacking armies, number: 1-200, default: 10, help: Leave out the army that stays behind.}
  defenders: {title: Defending armies, number: 1-200, default: 8}
  stop-at: {title: Stop at, number: 0-200, help: The attack ends when no more armies than this are left.}
steps:
  battle:
    in-words: Fight rounds until the defender has no army left, or the attacker stops.
    until: defenders == 0 or attackers <= stop-at
    break-off: Call off the attack
    steps:
      attack:
        in-words: The attacker rolls a die for each army, three at most.
        pool: min(attackers, 3)
        keep: 2 highest
      defense:
        in-words: The defender rolls a die for each army, two at most.
        pool: min(defenders, 2)
        keep: 2 highest
      pairs: {value: "min(attackers, defenders, 2)", hidden: yes}
      wins:
        hidden: yes
        value:
          - attack.die1 > defense.die1
          - pairs == 2 and attack.die2 > defense.die2
      losses:
        in-words: >-
          Compare the highest dice, and then the second highest if both sides have one.
          The lower die of each pair loses an army. The defender wins ties.
        set: {attackers: attackers - (pairs - wins), defenders: defenders - wins}
    say: "Round {round}: the attacker removes {pairs - wins}, and the defender {wins}"
outcomes:
  conquered: {title: Territory taken, in-words: No defending army is left., when: defenders == 0}
means:
  survivors: {title: Attackers left, value: attackers}
say:
  - when: conquered
    text: Territory taken, with {attackers|army|armies} left
  - otherwise: The territory holds with {defenders|army|armies}, against {attackers}
