# Answers of the games in examples/, worked out apart from Tableside. They run in the terminal and in the browser.

asl fire:
  firepower=8 morale=7 terrain=open firer=normal leader=0:
    {chances: {killed: 0.083333333333, broken: 0.364969135802, pinned: 0.140432098765, no-effect: 0.411265432099}}
  firepower=8 morale=7 terrain=woods situation=ffnam,ffmo firer=directed leader=-1:
    {chances: {killed: 0.166666666667, broken: 0.405092592593, pinned: 0.123456790123, no-effect: 0.304783950617}}
  firepower=3 morale=7 terrain=open situation=long-range,ffnam,ffmo firer=normal leader=0:
    {chances: {killed: 0.055555555556, broken: 0.143518518519, pinned: 0.111111111111, no-effect: 0.689814814815}}
  firepower=7 morale=6 terrain=wooden situation=point-blank,advancing firer=inexperienced leader=0:
    {chances: {killed: 0.0, broken: 0.16512345679, pinned: 0.111882716049, no-effect: 0.72299382716}}
  firepower=1 morale=7 terrain=open situation=area firer=normal leader=0:
    {allowed: false}
  firepower=1 morale=9 terrain=wooden firer=inexperienced leader=-2:
    {chances: {killed: 0.0, broken: 0.024691358025, pinned: 0.032407407407, no-effect: 0.942901234568}}
  firepower=16 morale=9 terrain=open situation=ffnam firer=inexperienced leader=-1:
    {chances: {killed: 0.388888888889, broken: 0.244598765432, pinned: 0.087191358025, no-effect: 0.279320987654}}

axis-and-allies battle:
  infantry=1 artillery=0 tanks=0 defending-infantry=1 defending-artillery=0 defending-tanks=0:
    {chances: {attacker: 0.25, defender: 0.625, neither: 0.125}}
  infantry=1 artillery=1 tanks=0 defending-infantry=2 defending-artillery=0 defending-tanks=0:
    {chances: {attacker: 0.457327935223, defender: 0.457327935223, neither: 0.085344129555}}
  infantry=2 artillery=1 tanks=1 defending-infantry=3 defending-artillery=0 defending-tanks=0:
    {chances: {attacker: 0.83121566517, defender: 0.134779676776, neither: 0.034004658054}}
  infantry=15 artillery=7 tanks=8 defending-infantry=22 defending-artillery=4 defending-tanks=4:
    {chances: {attacker: 0.532440303208, defender: 0.460179181659, neither: 0.007380515133}}
  infantry=8 artillery=2 tanks=0 defending-infantry=7 defending-artillery=2 defending-tanks=0:
    {chances: {attacker: 0.465601863122, defender: 0.521592647615, neither: 0.012805489263}}
  infantry=7 artillery=1 tanks=1 defending-infantry=9 defending-artillery=0 defending-tanks=0:
    {chances: {attacker: 0.332438055816, defender: 0.650364337488, neither: 0.017197606696}}

battletech missiles:
  rack=lrm-10 gunnery=4 moved=walked range=medium light-woods=2 heavy-woods=0 target-hexes=0 target-jumped=no heat=0 side=front:
    {chances: {head: 0.013967478281, critical: 0.005863195318, hit: 0.277777777778}, means: {missiles: 1.751543209877}}
  rack=srm-6 gunnery=4 moved=ran range=short light-woods=0 heavy-woods=0 target-hexes=5 target-jumped=no heat=0 side=front:
    {chances: {head: 0.044246808139, critical: 0.018929353941, hit: 0.416666666667}, means: {missiles: 1.666666666667}}
  rack=srm-2 gunnery=4 moved=jumped range=long light-woods=0 heavy-woods=1 target-hexes=0 target-jumped=no heat=0 side=front:
    {chances: {head: 0.0, critical: 0.0, hit: 0.0}, means: {missiles: 0.0}}
  rack=lrm-15 gunnery=1 moved=ran range=short light-woods=1 heavy-woods=1 target-hexes=3 target-jumped=yes heat=10 side=front:
    {chances: {head: 0.016618547202, critical: 0.007000520982, hit: 0.277777777778}, means: {missiles: 2.638888888889}}
  rack=srm-6 gunnery=4 moved=ran range=short light-woods=1 heavy-woods=0 target-hexes=4 target-jumped=no heat=9 side=right:
    {chances: {head: 0.029497872093, critical: 0.012619569294, hit: 0.277777777778}, means: {missiles: 1.111111111111}}

guns-of-august combat:
  attack=20 defense=6 situation=fort,rough artillery=13 siege=2 specials=0:
    {ways: {BD: 2, DD: 1, DX: 1, DE: 2}, out_of: 6}
  attack=20 defense=6 situation=rough artillery=11 siege=2 specials=0:
    {ways: {AD: 1, BD: 2, DD: 1, DX: 1, DE: 1}, out_of: 6}
  attack=14 defense=2 situation=entrenched,river artillery=0 siege=0 specials=0:
    {ways: {BD: 1, DD: 1, DX: 1, DE: 3}, out_of: 6}
  attack=8 defense=4 situation=demoralized artillery=18 siege=0 specials=2:
    {ways: {BD: 1, DD: 1, DX: 4}, out_of: 6}
  attack=3 defense=4 artillery=0 siege=0 specials=0:
    {ways: {AE: 1, AA: 1, AD: 1, BD: 2, DD: 1}, out_of: 6}
  attack=9 defense=3 situation=fort,river artillery=14 siege=1 specials=2:
    {ways: {BD: 1, DD: 1, DX: 1, DE: 3}, out_of: 6}
  attack=12 defense=6 artillery=10 siege=2 specials=2:
    {ways: {BD: 1, DD: 1, DX: 4}, out_of: 6}

ocs attack:
  line=open attack=7 defense=2 attack-ar=4 defense-ar=2 hedgehog=0 overrun=no:
    {chances: {attacker-surprise: 0.416666666667, defender-surprise: 0.083333333333, defender-loses-step: 0.851080246914}, means: {attacker-steps: 0.087191358025}}
  line=open attack=5 defense=7 attack-ar=3 defense-ar=3 hedgehog=0 overrun=no:
    {chances: {attacker-surprise: 0.166666666667, defender-surprise: 0.277777777778, defender-loses-step: 0.152520576132}, means: {attacker-steps: 0.851851851852}}
  line=very-close attack=10.5 defense=3 attack-ar=2 defense-ar=3 hedgehog=2 overrun=no:
    {chances: {attacker-surprise: 0.027777777778, defender-surprise: 0.583333333333, defender-loses-step: 0.012345679012}, means: {attacker-steps: 1.469521604938}}
  line=open attack=4 defense=10 attack-ar=2 defense-ar=3 hedgehog=1 overrun=yes:
    {chances: {attacker-surprise: 0.083333333333, defender-surprise: 0.722222222222, defender-loses-step: 0.012345679012}, means: {attacker-steps: 1.624614197531}}
  line=extremely-close attack=14 defense=2.5 attack-ar=3 defense-ar=0 hedgehog=1 overrun=no:
    {chances: {attacker-surprise: 0.416666666667, defender-surprise: 0.083333333333, defender-loses-step: 0.483410493827}, means: {attacker-steps: 0.323688271605}}
  line=extremely-close attack=33 defense=4 attack-ar=2 defense-ar=2 hedgehog=2 overrun=no:
    {chances: {attacker-surprise: 0.083333333333, defender-surprise: 0.416666666667, defender-loses-step: 0.060185185185}, means: {attacker-steps: 1.17862654321}}

paths-of-glory battle:
  attack=9 attack-table=army defense=5 defense-table=army rough=no trench=1 attack-drm=0 defense-drm=0:
    {chances: {defender-wins: 0.333333333333, tie: 0.333333333333, retreat-1: 0.222222222222, retreat-2: 0.111111111111}, means: {attack-hits: 4.0, defense-hits: 4.0}}
  attack=15 attack-table=army defense=3 defense-table=army rough=yes trench=2 attack-drm=1 defense-drm=0:
    {chances: {defender-wins: 0.055555555556, tie: 0.166666666667, retreat-1: 0.333333333333, retreat-2: 0.444444444444}, means: {attack-hits: 4.333333333333, defense-hits: 3.0}}
  attack=3 attack-table=army defense=2 defense-table=corps rough=no trench=0 attack-drm=-3 defense-drm=0:
    {chances: {defender-wins: 0.0, tie: 0.555555555556, retreat-1: 0.388888888889, retreat-2: 0.055555555556}, means: {attack-hits: 1.333333333333, defense-hits: 0.833333333333}}
  attack=1 attack-table=army defense=11 defense-table=army rough=no trench=1 attack-drm=-2 defense-drm=1:
    {chances: {defender-wins: 1.0, tie: 0.0, retreat-1: 0.0, retreat-2: 0.0}, means: {attack-hits: 0.5, defense-hits: 5.833333333333}}
  attack=12 attack-table=corps defense=2 defense-table=corps rough=no trench=0 attack-drm=-2 defense-drm=1:
    {chances: {defender-wins: 0.0, tie: 0.0, retreat-1: 0.666666666667, retreat-2: 0.333333333333}, means: {attack-hits: 2.333333333333, defense-hits: 1.0}}

a-world-at-war strike:
  squadrons=24 drm=0 size=16:
    {chances: {sunk: 0.166666666667}, means: {hits: 13.444444444444}}
  squadrons=37 drm=-2 size=12:
    {chances: {sunk: 1}, means: {hits: 18.111111111111}}
  squadrons=2 drm=1 size=11:
    {chances: {sunk: 0}, means: {hits: 1.722222222222}}
  squadrons=41 drm=1 size=6:
    {chances: {sunk: 1}, means: {hits: 23.444444444444}}

risk battle:
  attackers=17 defenders=33 stop-at=3:
    {chances: {conquered: 0.024524469885}, means: {survivors: 2.75467122462}}
  attackers=31 defenders=12 stop-at=0:
    {chances: {conquered: 0.998757094416}, means: {survivors: 20.981609279695}}
  attackers=24 defenders=40 stop-at=2:
    {chances: {conquered: 0.074382863226}, means: {survivors: 1.980200831925}}

savage-worlds trait:
  skill=d4 modifier=-2 target=4:
    {chances: {success: 0.322916666667, raise: 0.126302083333, fumble: 0.041666666667}, means: {best: 3.291909104067}}
  skill=d6 modifier=0 target=9:
    {chances: {success: 0.20987654321, raise: 0.054783950617, fumble: 0.027777777778}, means: {best: 5.8}}
  skill=d8 modifier=1 target=6:
    {chances: {success: 0.666666666667, raise: 0.222222222222, fumble: 0.020833333333}, means: {best: 7.478647760308}}
  skill=d4 modifier=2 target=6:
    {chances: {success: 0.625, raise: 0.192708333333, fumble: 0.041666666667}, means: {best: 7.291909104067}}

warhammer-40k attack:
  attacks=100 skill=3 strength=5 ap=1 damage=d3 plus=0 reroll=ones sustained=1 lethal=no toughness=4 save=3 wounds=2 models=20:
    {chances: {wiped: 0.871202474503}, means: {slain: 19.685136525084}}
  attacks=36 skill=3 strength=7 ap=3 damage=d6 plus=2 reroll=ones sustained=2 lethal=no toughness=7 save=4 wounds=4 models=12:
    {chances: {wiped: 0.955141179596}, means: {slain: 11.914191805967}}
  attacks=28 skill=3 strength=9 ap=3 damage=d3 plus=2 reroll=misses sustained=2 lethal=no toughness=3 save=4 wounds=4 models=6:
    {chances: {wiped: 0.999999993004}, means: {slain: 5.999999992555}}
  attacks=26 skill=3 strength=10 ap=2 damage=fixed plus=1 reroll=none sustained=2 lethal=no toughness=5 save=3 wounds=3 models=8:
    {chances: {wiped: 0.013068929916}, means: {slain: 4.47928163659}}

nevsky sail:
  side=russians horse=2 provender=1 loot=1 ships=5 season=rasputitsa: {allowed: true, needed: 7, can: false, short: 2}
  side=teutons horse=2 provender=1 loot=1 ships=5 season=summer: {allowed: true, needed: 5, can: true, short: 0}
  season=winter: {allowed: false}

axis-and-allies purchase:
  units=infantry:1,artillery:2,tank:1,fighter:1 income=26: {cost: 27, left: -1, affordable: false, transports: 3}
  units=infantry:6,tank:1 income=24: {cost: 24, left: 0, affordable: true, transports: 4}
