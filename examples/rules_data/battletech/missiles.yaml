title: Missiles
about: Whether a rack hits, how many of its missiles do, and where they land.
inputs:
  rack:
    default: lrm-10
    one-of:
      srm-2:  {title: SRM 2,  figures: {size: 2,  group-size: 1}}
      srm-4:  {title: SRM 4,  figures: {size: 4,  group-size: 1}}
      srm-6:  {title: SRM 6,  figures: {size: 6,  group-size: 1}}
      lrm-5:  {title: LRM 5,  figures: {size: 5,  group-size: 5}}
      lrm-10: {title: LRM 10, figures: {size: 10, group-size: 5}}
      lrm-15: {title: LRM 15, figures: {size: 15, group-size: 5}}
      lrm-20: {title: LRM 20, figures: {size: 20, group-size: 5}}
  gunnery: {number: 0-8, default: 4}
  moved: {title: Own movement, one-of: {stood: 0, walked: 1, ran: 2, jumped: 3}}
  range: {one-of: {short: 0, medium: 2, long: 4}}
  light-woods: {title: Light woods hexes, number: 0-9}
  heavy-woods: {title: Heavy woods hexes, number: 0-9}
  target-hexes: {title: Hexes that the target moved, number: 0-99}
  target-jumped: {title: The target jumped, switch: no}
  heat: 0-99
  side: {title: Side that is hit, one-of: [front, left, right]}
steps:
  target-movement:
    value: target-hexes
    bands: {3-4: 1, 5-6: 2, 7-9: 3, 10+: 4}
  heat-penalty:
    value: heat
    bands: {8-12: 1, 13-16: 2, 17-23: 3, 24+: 4}
  target-number:
    value: [gunnery, moved, range, light-woods, 2 * heavy-woods, target-movement, target-jumped, heat-penalty]
  to-hit:
    title: Roll to hit
    roll: 2d6
    at-least: target-number
  cluster:
    title: Missiles that hit
    when: to-hit
    table: cluster
    value: rack.size
  groups:
    title: Group of missiles
    in-words: SRMs land one by one. LRMs land in fives, and any left over make one more group. Roll for each group.
    each: round_up(cluster / rack.group-size)
    steps:
      location:
        table: location
        column: side
      critical-roll:
        title: Critical hit
        when: location.star
        roll: 2d6
        at-least: 8
    count:
      head-hits: location.head
      critical-hits: critical-roll
    say: "{min(rack.group-size, cluster - rack.group-size * (repeat - 1))} to the {location.meaning} {critical-roll|(critical hit)}"
outcomes:
  hit: {in-words: The roll to hit succeeds., when: to-hit}
  head: {title: A head hit, in-words: Any group lands on the head., when: groups.head-hits >= 1}
  critical: {title: A critical hit, in-words: Any roll for a critical hit succeeds., when: groups.critical-hits >= 1}
means:
  missiles: {title: Missiles that hit, value: cluster}
