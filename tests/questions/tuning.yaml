# Players' questions, each with the hits that would be right as its first. Model-labelled from the games' files.
# A heading names the project, then the game that the player is in, if any. Its URLs start from there.
# The ranking may be tuned on these.

tableside a-world-at-war:
  urals TR: [mapboard-boxes/urals/#ground-redeployment, mapboard-boxes/urals/#air-redeployment]
  india UCL: mapboard-boxes/india/#construction
  india BRP: [mapboard-boxes/india/#construction, mapboard-boxes/india/#sea-escort]
  india exploiters: mapboard-boxes/india/#ground-combat
  india bombing: mapboard-boxes/india/#air-missions
  bomb india: mapboard-boxes/india/#air-missions
  ship oil to india: [mapboard-boxes/india/#oil, mapboard-boxes/indian-sw/#oil]
  NN24: [mapboard-boxes/australia/#adjacent-hexes, mapboard-boxes/pacific-sw/#adjacent-hexes]
  CC2: [mapboard-boxes/india/#adjacent-hexes, mapboard-boxes/indian-sw/#adjacent-hexes]
  india 21.43: mapboard-boxes/india/#sea-transport
  australia SR: [mapboard-boxes/australia/#ground-redeployment, mapboard-boxes/australia/#air-redeployment]
  india TR: [mapboard-boxes/india/#ground-redeployment, mapboard-boxes/india/#air-redeployment]
  south africa UCL: mapboard-boxes/south-africa/#construction
  australia AAF: mapboard-boxes/australia/#construction
  exploit into australia: mapboard-boxes/australia/#ground-combat
  australia strategic bombing: mapboard-boxes/australia/#air-missions
  us atlantic bombing: mapboard-boxes/us-atlantic/#air-missions
  NN31: [mapboard-boxes/australia/#adjacent-hexes, mapboard-boxes/south-africa/#adjacent-hexes]
  KK48: [mapboard-boxes/us-pacific/#adjacent-hexes, mapboard-boxes/pacific-sw/#adjacent-hexes]
  australia 21.51: mapboard-boxes/australia/#invasion
  urals 18.2: mapboard-boxes/urals/#staging
  indian sw 21.53: mapboard-boxes/indian-sw/#raiders
  urals oil reserve: mapboard-boxes/urals/#oil
  oil counters us atlantic: mapboard-boxes/us-atlantic/#oil
  india to suez sea transport: mapboard-boxes/india/#sea-transport
  invade from australia: mapboard-boxes/australia/#invasion
  outback: mapboard-boxes/australia/#ground-movement
  stage to urals: mapboard-boxes/urals/#staging
  can I attack in india: mapboard-boxes/india/#ground-combat
  intercept from india: mapboard-boxes/india/#interception
  displaced from suez: mapboard-boxes/india/#displaced-ships
  canadian units: [mapboard-boxes/us-atlantic/#construction, mapboard-boxes/us-pacific/#construction]
  german subs indian sw: mapboard-boxes/indian-sw/#sea-escort
  south africa ethiopia: mapboard-boxes/south-africa/#ground-redeployment
  how far is us atlantic: mapboard-boxes/us-atlantic/#adjacent-hexes
  india waypoints: mapboard-boxes/india/#waypoints
  sea supply from india: mapboard-boxes/india/#sea-supply
  supply india: mapboard-boxes/india/#supply
  base change australia: mapboard-boxes/australia/#base-changes
  UCL: glossary/#ucl
  what is TR: glossary/#tr
  urals: mapboard-boxes/urals/
  part load: readings/#rounding
  indian sw interception: mapboard-boxes/indian-sw/#interception
  austrlia oil: mapboard-boxes/australia/#oil
  us pacific tahiti: mapboard-boxes/us-pacific/#waypoints

tableside europe-2d6:
  CRT: combat/
  TEC: terrain/
  land v land: combat/#land-land
  air v air: combat/#air-air
  air versus sea: combat/#air-sea
  ASW line: combat/#asw
  bomb a city: combat/#city-bombing
  terrain chart: terrain/
  swamp cost: terrain/swamp/#movement
  forest shift: terrain/forest/#combat
  capital combat: terrain/capital-city/#combat
  production city combat: terrain/production-city/#combat
  fleet in port: terrain/port/#combat
  enter sea hex: terrain/sea/#movement
  red outline: terrain/production-city/
  mountain: terrain/mountain/
  air movement cost: terrain/#note_1
  what is combat value: glossary/#combat-value
  blank result: readings/#blanks
  battle calculator: calc/battle/

tableside:
  strategic bombing:
    - a-world-at-war/mapboard-boxes/us-atlantic/#air-missions
    - a-world-at-war/mapboard-boxes/atlantic-sw/#air-missions
    - a-world-at-war/mapboard-boxes/india/#air-missions
  sea combat: [europe-2d6/combat/#sea-sea, europe-2d6/terrain/sea/#combat]
  forest movement: europe-2d6/terrain/forest/#movement
  submarine warfare interception:
    - a-world-at-war/mapboard-boxes/atlantic-sw/#interception
    - a-world-at-war/mapboard-boxes/interception/
  unlimited supply:
    - a-world-at-war/mapboard-boxes/urals/#supply
    - a-world-at-war/mapboard-boxes/us-atlantic/#supply
    - a-world-at-war/mapboard-boxes/supply/
  air vs air: europe-2d6/combat/#air-air

starter alder-ford:
  marsh movement points: terrain/marsh/#movement
  woods combat: terrain/woods/#combat
  see through woods: terrain/woods/#sight
  meadow shift: terrain/meadow/#combat
  wagons in marsh: terrain/marsh/#movement
  CRT: combat/
  EX: combat/
  what does AR mean: combat/
  "+1": combat/#modifiers_support_captain
  flank attack: combat/#modifiers_support_flank
  "1.3": rules/rules/#1.3
  rule 2.2: rules/rules/#2.2
  retreat across ford: [errata/#entry-1, rules/rules/#1.3]
  who goes first: rules/sequence/
  sequence of play: rules/sequence/
  step: glossary/#step
  marsh: terrain/marsh/

examples asl:
  IFT: fire-table/
  FFMO: fire-table/#modifiers_situation_ffmo
  stone building: fire-table/#modifiers_terrain_stone
  "+2": fire-table/#modifiers_terrain_wooden
  cowering: [fire-table/#dice_cowering, fire-table/#dice_worse-cowering]
  what is NMC: fire-table/
  2MC: fire-table/
  morale check: [fire/#check, fire-table/]
  when does the target break: fire/#broken

examples battletech:
  CT: location/
  heat modifier: missiles/#heat-penalty
  how many missiles hit: [missiles/#cluster, cluster/, missiles/, calc/missiles/]
  "*": location/
  target movement: missiles/#target-movement
  LRM 20: [missiles/#_choices, missiles/, calc/missiles/]

examples ocs:
  surprise roll: attack/#surprise
  very close: combat/#very-close
  DG: combat/
  L1: combat/
  CRT: combat/

examples guns-of-august:
  river: combat/#modifiers_situation_river
  "-2": combat/#modifiers_situation_fort
  siege fort: combat/#modifiers_support_siege

examples paths-of-glory:
  corps fire table: corps/
  when does the defender retreat: [battle/, calc/battle/]
  trench: [battle/#attack-fire, battle/#defense-fire, battle/, calc/battle/]

examples:
  artillery supports infantry: axis-and-allies/battle/#attack
  hit location: [battletech/location/, battletech/calc/location/]
  hedgehog: [ocs/attack/#surprise, ocs/attack/#fight, ocs/attack/, ocs/calc/attack/]
