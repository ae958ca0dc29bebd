upgraded:
  title: Two fleets with missiles, shields and plasma cannons
  calculator: battle
  inputs:
    attacker: "interceptor:2:missiles=1,cruiser:shield=1:ion=0:plasma=1"
    defender: "ancient,dreadnought:computer=2:shield=2:ion=1:plasma=1:missiles=1"
  values: {chances: {attacker: 17.3171%}}
duel:
  title: Two interceptors, of which the defender's fires first
  calculator: battle
  inputs: {attacker: interceptor, defender: interceptor}
  values: {chances: {attacker: 45.45%}}
