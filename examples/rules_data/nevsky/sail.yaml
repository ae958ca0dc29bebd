title: Sail
about: The ships that a group needs to go by sea.
inputs:
  side: [teutons, russians]
  season: [summer, rasputitsa, winter]
  horse: {title: Horse units, number: 0-99, default: 3}
  provender: {number: 0-99, default: 2}
  loot: 0-99
  ships: {title: Ships at hand, number: 0-99, default: 4}
steps:
  ice:
    title: Season
    in-words: Ships sail in summer and in the rasputitsa, never in winter.
    refuse: There is no sailing in winter.
    when: season == winter
  horse-ships:
    title: Ships for the horse
    in-words: One for each Teutonic horse unit, and two for each Russian one.
    value: 2 * horse if side == russians else horse
results:
  needed:
    title: Ships needed
    value: [horse-ships, provender, 2 * loot]
  can: {title: The group can sail, in-words: It must have all those ships at hand., value: ships >= needed}
  short: {title: Ships short, value: "max(0, needed - ships)", hidden: yes}
say:
  - {when: can, text: "{needed|ship|ships} needed: the group can sail"}
  - otherwise: "{needed|ship|ships} needed: {short} short"
