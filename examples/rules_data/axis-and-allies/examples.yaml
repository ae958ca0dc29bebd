mixed-fleets:
  title: Two fleets with submarines, destroyers and aircraft
  calculator: sea-battle
  inputs:
    attacker: "submarine,destroyer,fighter,battleship"
    defender: "submarine:2,destroyer,carrier,fighter,transport"
  values: {chances: {attacker: 55.33246%}}
stalemate:
  title: A bomber and a submarine cannot hit each other
  calculator: sea-battle
  inputs: {attacker: bomber, defender: submarine}
  values: {finished: true, chances: {attacker: 0%, defender: 0%}}
