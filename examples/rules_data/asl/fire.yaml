title: Fire
about: One attack on the fire table, and the check that its result may call for.
inputs:
  firepower: {strength: 0-99, default: 8}
  morale: {title: Target's morale, number: 1-10, default: 7}
steps:
  shot:
    title: Fire
    in-words: A KIA or a K kills. Any other result calls for one of the checks below.
    table: fire-table
    value: firepower
  penalty: {title: The number before MC, value: shot.penalty, hidden: yes}
  check:
    title: Morale check
    in-words: Over the target's morale, it breaks. Exactly on it, it is pinned.
    when: shot.morale-check
    roll: 2d6
    drm: penalty
  pin:
    title: Pin check
    in-words: Over the target's morale, it is pinned.
    when: shot.pin-check
    roll: 2d6
outcomes:
  killed: {in-words: A KIA or a K result., when: shot.kills}
  broken: {in-words: The morale check is over its morale., when: check > morale}
  pinned:
    in-words: The morale check equals its morale, or the pin check is over it.
    when: check == morale or pin > morale
  no-effect:
    in-words: Anything else.
    when: not (shot.kills or check >= morale or pin > morale)
say:
  - {when: killed, text: "The target is killed: {shot}"}
  - {when: broken, text: The target breaks}
  - {when: pinned, text: The target is pinned}
  - otherwise: No effect
