# More questions, as in tuning.yaml. Do not tune on these: they tell how the ranking does on questions it has not met.

tableside a-world-at-war:
  south africa SR: mapboard-boxes/south-africa/#ground-redeployment
  australia UCL: mapboard-boxes/australia/#construction
  urals exploiters: mapboard-boxes/urals/#ground-combat
  bomb urals: mapboard-boxes/urals/#air-missions
  NN15: mapboard-boxes/australia/#adjacent-hexes
  A23:
    - mapboard-boxes/us-atlantic/#adjacent-hexes
    - mapboard-boxes/atlantic-sw/#adjacent-hexes
    - mapboard-boxes/south-africa/#adjacent-hexes
    - mapboard-boxes/urals/#adjacent-hexes
  "21.42 south africa": mapboard-boxes/south-africa/#sea-supply
  india 21.6: mapboard-boxes/india/#sea-escort
  how much oil does the urals produce: mapboard-boxes/urals/#oil
  transports carrying oil pacific sw: mapboard-boxes/pacific-sw/#oil
  DD per factor invasion us pacific: mapboard-boxes/us-pacific/#invasion
  ceylon: mapboard-boxes/india/#staging
  move into the urals: mapboard-boxes/urals/#ground-movement
  raiders south africa: mapboard-boxes/south-africa/#raiders
  build in south africa: mapboard-boxes/south-africa/#construction
  australia NR: mapboard-boxes/australia/#sea-escort
  range to india: mapboard-boxes/india/#adjacent-hexes
  australia attrition: mapboard-boxes/australia/#attrition
  air redeploy atlantic sw: mapboard-boxes/atlantic-sw/#air-redeployment
  us pacific sea escort: mapboard-boxes/us-pacific/#sea-escort
  strategic redeployment: glossary/#sr
  shipping calculator: calc/shipping/
  urals air combat: mapboard-boxes/urals/#air-combat
  japan supply pacific sw: mapboard-boxes/pacific-sw/#supply

tableside europe-2d6:
  sea v air: combat/#sea-air
  land vs land 14: combat/#land-land
  attack convoy: combat/#convoy-attack
  combat results table: combat/
  attack into mountains: terrain/mountain/#combat
  city shift: terrain/city/#combat
  cross river cost: terrain/river/#movement
  clear movement: terrain/clear/#movement
  most columns left: terrain/#note_2
  loss point: glossary/#loss-point
  coast: [places/#coast, readings/#coast]

tableside:
  city bombing: europe-2d6/combat/#city-bombing
  sea transport australia: a-world-at-war/mapboard-boxes/australia/#sea-transport
  convoy attack: europe-2d6/combat/#convoy-attack

starter alder-ford:
  woods MP: terrain/woods/#movement
  ford cost: terrain/ford/#movement
  ford by day: terrain/ford/#sight
  wagons: [terrain/#note_1, terrain/marsh/#movement]
  TEC: terrain/
  DL: combat/
  captain: combat/#modifiers_support_captain
  forced march: [rules/rules/#1.2, calc/march/]
  stop at ford: rules/rules/#1.3
  round odds: rules/rules/#2.1
  MP: glossary/#mp
  "3:2": combat/#heading

examples asl:
  FFNAM: fire-table/#modifiers_situation_ffnam
  point blank: fire-table/#modifiers_situation_point-blank
  woods DRM: fire-table/#modifiers_terrain_woods
  PTC: fire-table/
  1KIA: fire-table/
  doubles inexperienced: fire-table/#dice_worse-cowering
  pin check: fire/#pin
  "+3": fire-table/#modifiers_terrain_stone

examples battletech:
  RA: location/
  cluster hits: [cluster/, missiles/#cluster]
  critical hit: [missiles/#critical-roll, location/, missiles/]
  to hit number: [missiles/#target-number, missiles/#to-hit]
  heavy woods: [missiles/#target-number, missiles/, calc/missiles/]
  roll 12 location: location/#roll-12

examples ocs:
  overrun surprise: [attack/#attacker-has-it, attack/#defender-has-it]
  surprise shift: attack/#columns
  open terrain odds: combat/#open
  o1: combat/
  "9.8": attack/#surprise

examples guns-of-august:
  entrenched: combat/#modifiers_situation_entrenched
  artillery: combat/#modifiers_support_artillery
  tanks: combat/#modifiers_support_specials
  what does X mean: combat/

examples paths-of-glory:
  army table: army/
  rough terrain: [battle/#attack-fire, battle/, calc/battle/]

examples axis-and-allies:
  tanks defend: [units/tank/#defense, battle/#defense]
  attacker losses: battle/#attacker-losses

examples:
  area fire: asl/fire-table/#modifiers_situation_area
  siege: guns-of-august/combat/#modifiers_support_siege
  SRM: [battletech/missiles/#_choices, battletech/missiles/#groups, battletech/missiles/]
