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
  attacker=infantry:50,artillery:25,tank:25 defender=infantry:50,artillery:25,tank:25 rounds=0:
    {chances: {attacker: 0.306641030179, defender: 0.691548392655, neither: 0.001810577164, retreat: 0}, means: {attacker-lost: 373.2437374847, defender-lost: 319.575482028523}}
  attacker=bomber:1,infantry:3,artillery:1 defender=infantry:3,fighter:1 rounds=2:
    {chances: {attacker: 0.229909714455, defender: 0.079036585233, neither: 0.002461329556, retreat: 0.688592370756}, means: {attacker-lost: 17.134379137728, defender-lost: 9.149926959594}}
  attacker=bomber:3,artillery:5 defender=bomber:1,infantry:4,tank:3 rounds=0:
    {chances: {attacker: 0.485170747384, defender: 0.491247033995, neither: 0.023582218621, retreat: 0}, means: {attacker-lost: 48.957050352695, defender-lost: 34.047935743591}}
  attacker=bomber:3,tank:1 defender=fighter:1,bomber:3 rounds=0:
    {chances: {attacker: 0.943526748323, defender: 0.044973128877, neither: 0.0115001228, retreat: 0}, means: {attacker-lost: 17.851552126271, defender-lost: 45.100167050803}}
  attacker=artillery:4,infantry:3,tank:6,bomber:3 defender=tank:6,fighter:1,infantry:3,bomber:3 rounds=3:
    {chances: {attacker: 0.936267298813, defender: 0.001117168478, neither: 0.000003453603, retreat: 0.062612079106}, means: {attacker-lost: 27.483958093055, defender-lost: 89.604046712866}}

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
  attackers=100 defenders=100 stop-at=0:
    {chances: {conquered: 0.824362866125}, means: {survivors: 16.129823491082}}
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
  side=teutons horse=0 provender=3 loot=2 ships=8 season=rasputitsa:
    {allowed: true, can: true, needed: 7, short: 0}
  side=russians horse=0 provender=4 loot=0 ships=5 season=summer:
    {allowed: true, can: true, needed: 4, short: 0}
  side=russians horse=0 provender=3 loot=1 ships=0 season=summer:
    {allowed: true, can: false, needed: 5, short: 5}
  side=teutons horse=2 provender=3 loot=0 ships=2 season=summer:
    {allowed: true, can: false, needed: 5, short: 3}
  side=teutons horse=3 provender=1 loot=1 ships=2 season=summer:
    {allowed: true, can: false, needed: 6, short: 4}
  side=russians horse=2 provender=1 loot=1 ships=5 season=rasputitsa: {allowed: true, needed: 7, can: false, short: 2}
  side=teutons horse=2 provender=1 loot=1 ships=5 season=summer: {allowed: true, needed: 5, can: true, short: 0}
  season=winter: {allowed: false}

axis-and-allies purchase:
  units=infantry:5,bomber:2 income=47:
    {cost: 39, left: 8, affordable: true, transports: 3}
  units=bomber:1 income=30:
    {cost: 12, left: 18, affordable: true, transports: 0}
  units=infantry:5 income=52:
    {cost: 15, left: 37, affordable: true, transports: 3}
  units=bomber:5,fighter:4,tank:1,infantry:3 income=60:
    {cost: 115, left: -55, affordable: false, transports: 2}
  units=bomber:4 income=26:
    {cost: 48, left: -22, affordable: false, transports: 0}
  units=infantry:1,artillery:2,tank:1,fighter:1 income=26: {cost: 27, left: -1, affordable: false, transports: 3}
  units=infantry:6,tank:1 income=24: {cost: 24, left: 0, affordable: true, transports: 4}

hammer-of-the-scots battle:
  attacker=b3:steps=4,c2:steps=4 defender=b2:steps=3,c2:steps=4:
    {chances: {won: 0.494909195786, lost: 0.071248570005}, means: {attacker-steps: 4.191879836911, defender-steps: 1.388018313005}}
  attacker=c2:steps=4,b3:steps=4 defender=b2:steps=3,c2:steps=4:
    {chances: {won: 0.544663616961, lost: 0.060244310079}, means: {attacker-steps: 4.374257877194, defender-steps: 1.197424062338}}
  attacker=b4:steps=4,b3:steps=4,a3:steps=3,c2:steps=4,c2:steps=3,b2:steps=3 defender=a3:steps=4,b3:steps=3,c3:steps=4,c2:steps=4,b2:steps=3:
    {chances: {won: 0.361892318533, lost: 0.04506026429}, means: {attacker-steps: 8.41384603953, defender-steps: 3.391212200805}}
  attacker=b3:steps=4,c2:steps=4 defender=c3:steps=2,b4:steps=1,a2:steps=2:
    {chances: {won: 0.771162869793, lost: 0.034385244247}, means: {attacker-steps: 4.809245290716, defender-steps: 0.473062989464}}
  attacker=b2:steps=1,b3:steps=1,a3:steps=1,a2:steps=2 defender=b3:steps=3,b1:steps=1,b4:steps=3:
    {chances: {won: 0.023638169368, lost: 0.860657037155}, means: {attacker-steps: 0.261814990379, defender-steps: 4.77179449493}}
  attacker=b2:steps=3,b2:steps=3,b1:steps=4 defender=a3:steps=1,b4:steps=3,b2:steps=4,b1:steps=1:
    {chances: {won: 0.011943855343, lost: 0.587292514507}, means: {attacker-steps: 1.082125950547, defender-steps: 6.393361711728}}

twilight-imperium space:
  attacker=fighter:16,destroyer:3,cruiser:2,carrier:3,dreadnought:5,war-sun:1 defender=fighter:16,destroyer:3,cruiser:2,carrier:3,dreadnought:5 pds=4:
    {chances: {attacker: 0.929972602536, defender: 0.056311406578}, means: {ships-left: 10.166837367971}}
  attacker=war-sun:3,destroyer:1,dreadnought:3 defender=war-sun:1,fighter:3,dreadnought:1 pds=1:
    {chances: {attacker: 0.999999977256, defender: 0.000000006596}, means: {ships-left: 6.982556429198}}
  attacker=carrier:1,war-sun:3,fighter:3 defender=carrier:2,dreadnought:3 pds=1:
    {chances: {attacker: 0.999932439447, defender: 0.000057643336}, means: {ships-left: 6.495527966983}}
  attacker=cruiser:2,destroyer:2 defender=cruiser:1,war-sun:3,carrier:3,fighter:3 pds=0:
    {chances: {attacker: 0, defender: 1}, means: {ships-left: 0}}

hammer-of-the-scots move:
  from=england to=moray speed=2:
    {allowed: true, moves: 4, reach: [annan, carrick, dunbar, galloway, lanark, lothian, selkirk, teviot]}
  from=lothian to=fife speed=2 enemy=mentieth:
    {allowed: true, moves: 3, reach: [annan, carrick, dunbar, england, lanark, lennox, mentieth, selkirk, teviot]}
  from=england to=ross speed=3 enemy=moray,garmoran:
    {allowed: false}
  from=fife to=mar speed=2 enemy=mar:
    {allowed: true, moves: 1, reach: [angus, atholl, buchan, lanark, lennox, lothian, mar, mentieth]}
  from=angus to=lothian speed=3:
    {allowed: true, moves: 1, reach: [atholl, badenoch, buchan, fife, lanark, lennox, lothian, mar, mentieth, moray, strathspey]}
  from=mar to=fife speed=2 enemy=dunbar:
    {allowed: true, moves: 2, reach: [angus, atholl, badenoch, buchan, strathspey]}
  from=moray to=lanark speed=2 enemy=annan,england,dunbar:
    {allowed: true, moves: 3, reach: [argyll, atholl, badenoch, buchan, garmoran, lochaber, ross, strathspey]}
  from=selkirk to=lanark speed=2 enemy=moray,fife:
    {allowed: true, moves: 1, reach: [annan, dunbar, england, lanark, lothian, teviot]}
  from=lochaber to=angus speed=2 enemy=dunbar,carrick,mentieth:
    {allowed: true, moves: 2, reach: [argyll, atholl, badenoch, garmoran, moray, ross, strathspey]}

nevsky supply:
  from=narwia sources=narwia season=summer provender=2:
    {allowed: true, ways: 0, carts: 0, boats: 0, sleds: 0}
  from=reval sources=novgorod season=rasputitsa provender=1:
    {allowed: false}
  from=plyussa-river sources=shelon-river,zheltsy season=summer provender=3:
    {allowed: true, ways: 1, carts: 3, boats: 0, sleds: 0}
  from=shelon-river sources=fellin,adsel season=winter provender=2:
    {allowed: true, ways: 5, carts: 0, boats: 0, sleds: 10}
  from=leal sources=wierland season=summer provender=1:
    {allowed: true, ways: 4, carts: 3, boats: 1, sleds: 0}
  from=riga sources=narwia,kaibolovo season=summer enemy=zhelcha-river,gdov,novgorod,ostrov provender=1:
    {allowed: true, ways: 6, carts: 2, boats: 4, sleds: 0}
  from=riga sources=wenden,vod season=rasputitsa enemy=narwia,plyussa-river,wierland,zhelcha-river provender=2:
    {allowed: true, ways: 1, carts: 0, boats: 2, sleds: 0}

war-of-the-ring hunt:
  pool=three:1,two:2,one:4,zero:1,eye:4 box=3 corruption=4 draws=5:
    {chances: {safe: 0.133838383838}, means: {total: 13.583333333333}}
  pool=three:3,two:2,one:4,zero:2,eye:2 box=4 corruption=4 draws=3:
    {chances: {safe: 0.783216783217}, means: {total: 9.769230769231}}
  pool=three:3,two:1,one:3,zero:2,eye:4 box=3 corruption=3 draws=3:
    {chances: {safe: 0.877622377622}, means: {total: 9}}
