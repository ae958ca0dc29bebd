# yaml-language-server: $schema=../../schemas/table.json
title: Mapboard Boxes
about: The nine boxes that lie off the maps, and what can be done in each.
subjects: columns
column-label: Box
row-label: Topic
autolink: yes

# The cells' text and the calculators both take these.
figures:
  factors-per-transport: 5
  destroyers-per-factor: 2
  destroyers-per-factor-defended: 3
  transports-per-supply-line: 1

# x and y place a box on the route map.
columns:
  us-atlantic:  {title: US Atlantic, group: US boxes, aliases: Atlantic US, figures: {x: 128, y: 104}}
  us-pacific:   {title: US Pacific, group: US boxes, aliases: Pacific US, figures: {x: 278, y: 104}}
  atlantic-sw:  {title: Atlantic SW, group: SW boxes, figures: {x: 140, y: 176}}
  pacific-sw:   {title: Pacific SW, group: SW boxes, figures: {x: 236, y: 176}}
  indian-sw:    {title: Indian SW, group: SW boxes, aliases: Indian Ocean SW, figures: {x: 62, y: 430}}
  south-africa: {title: South Africa, group: Other boxes, aliases: SA, figures: {x: 56, y: 238}}
  india:        {title: India, group: Other boxes, figures: {x: 168, y: 378}}
  australia:    {title: Australia, group: Other boxes, figures: {x: 278, y: 238}}
  urals:        {title: Urals, group: Other boxes, figures: {x: 160, y: 28}}

footnotes:
  1: >-
    Only if the box is left with at least as many ground factors as Japan or the Axis has adjacent to it.
  2:
    text: The way from the box to this waypoint crosses the {=box} box.
    lists: {box: atlantic-sw, ocean: atlantic}
  3:
    text: The way from the box to this waypoint crosses the {=box} box.
    lists: {box: pacific-sw, ocean: pacific}
  4:
    text: The way from the box to this waypoint crosses the {=box} box.
    lists: {box: indian-sw, ocean: indian}

# Where a naval mission may go is the sum of three things in its cell:
#   waypoints  which lists of the box's Waypoints cell are open to it
#   hexes      yes if the box's adjacent hexes are open to it
#   ports      a list of its own
# `inward: yes` lets it also come from a port into the box. `onward` names the maps on which it may go
# further than the chart follows it.
#
# A `see` that names a topic leads each box to its own cell of that topic.
rows:
  adjacent-hexes:
    title: Adjacent hexes
    group: Position
    aliases: [distance, range]
    about: The sea hexes next to the box, and how far the box lies from the map there.
    cells:
      us-atlantic: 16 hexes from A23-EE1.
      us-pacific: 8 hexes from A59-KK48.
      atlantic-sw: 1 hex from A23-EE1.
      pacific-sw: |
        1 hex from I62-KK48.
        8 hexes from NN24-NN45.
      indian-sw: 8 hexes from [[CC2]].
      south-africa: |
        NN30-NN31 for Suez.
        NN41-NN43 for Basra and Abadan.
        A23-EE1 for the Western Front.
      india:
        text: |
          8 hexes from {=hexes}.
          By air or land, 1 hex from O9-CC2.
        lists: {hexes: cc2}
      australia:
        text: |
          8 hexes from {=near}.
          10 hexes from {=far}.
          By air or land, 1 hex from NN15-NN24.
        lists: {near: [nn15^4, nn24^3], far: nn31^3}
      urals: |
        In Europe, 1 hex from A62-Z53.
        In Asia, 1 hex from A23-L15.

  waypoints:
    title: Waypoints
    group: Position
    about: The boxes and ports that are linked to the box.
    cells:
      us-atlantic:
        text: |
          Boxes: {=boxes}.
          In Europe: ports and invadable hexes of the {=europe}.
        lists: {boxes: [south-africa^2, us-pacific], europe: western-front^2}
        readings: [marks]
      us-pacific:
        text: |
          Boxes: {=boxes}.
          In the Pacific: {=pacific}.
        lists: {boxes: [us-atlantic, australia^3], pacific: [dutch-harbor^3, hawaii^3, society-islands^3]}
        readings: [marks]
      atlantic-sw:
        text: |
          Boxes: {=boxes}.
          In Europe: ports of the {=europe}.
        lists: {boxes: [us-atlantic, south-africa], europe: western-front}
      pacific-sw:
        text: |
          Boxes: {=boxes}.
          In the Pacific: Pearl Harbor and Tahiti.
          For the Japanese: {=japanese}.
        lists: {boxes: [us-pacific, australia], japanese: [japan, truk]}
      indian-sw:
        text: |
          Boxes: {=boxes}.
          In Europe: {=europe}.
          In the Pacific: {=pacific}.
        lists:
          boxes: [south-africa, australia, india]
          europe: [suez, basra, abadan]
          pacific: [colombo, madras]
      south-africa:
        text: |
          Boxes: {=boxes}.
          In Europe: {=europe} ports.
        lists:
          boxes: [us-atlantic^2, india^4, australia^4]
          europe: [suez^4, basra^4, abadan^4, western-front^2]
        readings: [marks]
      india:
        text: |
          Boxes: {=boxes}.
          In Europe: {=europe}.
          In the Pacific: hex {=pacific}.
        lists:
          boxes: [south-africa^4, australia^4]
          europe: [suez^4, basra^4, abadan^4]
          pacific: cc2^4
        readings: [marks]
      australia:
        text: |
          Boxes: {=boxes}.
          In Europe: {=europe}.
          In the Pacific: {=pacific}.
        lists:
          boxes: [us-pacific^3, south-africa^4, india^4]
          europe: [suez^4, basra^4, abadan^4]
          pacific: [townsville^3, noumea^3]
        readings: [marks]
      urals: It has no waypoints.

  ground-movement:
    title: Ground movement in or out
    group: Ground units
    aliases: [leave overland, enter overland]
    about: In the movement phase.
    cells:
      us-atlantic, us-pacific, atlantic-sw, pacific-sw, indian-sw: &na
        verdict: no
        text: Not allowed, or does not apply.
      south-africa: *na
      india: {verdict: limited, text: "Between the box and Indian hexes.[^1]", see: mapboard-boxes/adjacent-hexes}
      australia:
        verdict: limited
        text: Between the box and Australian hexes, but not those of the Outback.[^1]
        see: mapboard-boxes/adjacent-hexes
      urals: {verdict: limited, text: "Between the box and either map.[^1]", see: mapboard-boxes/adjacent-hexes}

  ground-combat:
    title: Offensive combat
    group: Ground units
    aliases: [ground combat, attack, invaded]
    cells:
      us-atlantic, us-pacific, atlantic-sw, pacific-sw, indian-sw: *na
      south-africa: *na
      india: &exploiters
        verdict: no
        text: None, though exploiters may enter the box.
        see: mapboard-boxes/ground-movement
      australia: *exploiters
      urals: *exploiters

  attrition:
    title: Attrition
    group: Ground units
    cells:
      us-atlantic, us-pacific, atlantic-sw, pacific-sw, indian-sw: *na
      south-africa: *na
      india: &zones
        verdict: yes
        text: The box belongs to every attrition zone next to it.
        see: mapboard-boxes/adjacent-hexes
      australia: *zones
      urals: *zones

  ground-redeployment:
    title: Ground redeployment in or out
    group: Ground units
    cells:
      us-atlantic, us-pacific: &us-redeployment
        verdict: limited
        text: By NR. Between {=by-sr}, by SR.
        lists: {by-sr: [us-atlantic, us-pacific]}
        see: mapboard-boxes/sea-escort
      atlantic-sw, pacific-sw, indian-sw:
        verdict: no
        text: Does not apply.
      south-africa:
        verdict: limited
        text: To {=by-sr} by SR. Otherwise only by NR, through a waypoint.
        lists: {by-sr: ethiopia}
        see: mapboard-boxes/south-africa/sea-escort
      india: &any-redeployment
        verdict: yes
        text: By TR, by SR, or by NR through a waypoint.
        figures: {overland: yes}
        see: mapboard-boxes/sea-escort
      australia: *any-redeployment
      urals: &land-redeployment
        verdict: limited
        text: By TR or by SR.
        see: mapboard-boxes/adjacent-hexes
    doubts:
      atlantic-sw, pacific-sw, indian-sw: >-
        The chart is blank here. It is read as "does not apply", since ground units are never in an SW box.

  air-missions:
    title: Air missions
    group: Air units
    cells:
      us-atlantic, us-pacific:
        verdict: limited
        text: Strategic bombing is the only mission that may fly in or out.
        see: mapboard-boxes/air-combat
      atlantic-sw: &bombing
        verdict: limited
        text: Strategic bombing is the only mission allowed.
        see: mapboard-boxes/air-combat
      pacific-sw, indian-sw: *na
      south-africa: *na
      india, australia: *bombing
      urals: *bombing
    doubts:
      pacific-sw: >-
        The chart prints NA for Pacific SW, yet other rows base bombers there. The NA may belong to Indian SW alone.

  staging:
    title: Staging in or out
    group: Air units
    aliases: [fly planes]
    cells:
      us-atlantic, us-pacific: *na
      atlantic-sw, pacific-sw, indian-sw: *na
      south-africa: *na
      india:
        verdict: limited
        text: Only between the box and Indian hexes, which include Ceylon.
        see: mapboard-boxes/adjacent-hexes
      australia: {verdict: limited, text: Only between the box and Australian hexes., see: mapboard-boxes/adjacent-hexes}
      urals: {verdict: yes, text: Air units may stage in and out., see: mapboard-boxes/adjacent-hexes}

  air-combat:
    title: Air combat in the box
    group: Air units
    cells:
      us-atlantic, us-pacific: &against-bombing
        verdict: limited
        text: Only to oppose strategic bombing.
        see: mapboard-boxes/air-missions
      atlantic-sw, pacific-sw, indian-sw: *against-bombing
      south-africa: *na
      india, australia: *against-bombing
      urals: {verdict: limited, text: To oppose strategic bombing., see: mapboard-boxes/air-missions}
    doubts:
      indian-sw: Indian SW is read as sharing the entry of the other SW boxes. It may be NA instead.

  air-redeployment:
    title: Air redeployment in or out
    group: Air units
    aliases: [send planes]
    cells:
      us-atlantic, us-pacific: *us-redeployment
      atlantic-sw, pacific-sw:
        verdict: limited
        text: Air units may switch fronts inside the box, and may move to another SW box.
      indian-sw: *na
      south-africa:
        verdict: limited
        text: NR is the only way.
        see: mapboard-boxes/south-africa/sea-escort
      india: *any-redeployment
      australia: *any-redeployment
      urals: *land-redeployment

  base-changes:
    title: Base changes in or out
    group: Naval units
    cells:
      us-atlantic, us-pacific:
        verdict: limited
        text: Only between the box and its waypoints.
        see: mapboard-boxes/waypoints
      atlantic-sw, pacific-sw, indian-sw:
        verdict: limited
        text: >-
          Between the box and its waypoints, but not from one SW box to another.
          Submarines and European Axis naval units may not.
        see: mapboard-boxes/waypoints
      south-africa:
        verdict: limited
        text: Between the box and its waypoints.
        see: mapboard-boxes/south-africa/waypoints
      india:
        verdict: limited
        text: Between the box and its waypoints. The distance counts.
        see: [mapboard-boxes/india/waypoints, mapboard-boxes/india/adjacent-hexes]
      australia:
        verdict: limited
        text: By way of its waypoints, and also of [[NN15]].
        see: mapboard-boxes/australia/waypoints
      urals:
        verdict: no
        text: Does not apply.
        also-rows: [sea-transport, invasion, sea-escort, interception, sea-supply, raiders, displaced-ships]

  sea-transport:
    title: Sea transport
    group: Naval units
    cells:
      us-atlantic, us-pacific:
        verdict: limited
        text: >-
          {=destroyers-per-factor|DD|DDs} a factor, and 1 transport for every {=factors-per-transport|factor|factors}.
          It has to end in a waypoint.
        figures: {waypoints: "boxes, europe, pacific"}
        readings: [both-ends, inward]
        see: mapboard-boxes/waypoints
      atlantic-sw, pacific-sw, indian-sw: &protect
        text: Naval units in the box may protect a mission that crosses it.
        see: mapboard-boxes/waypoints
      south-africa:
        verdict: limited
        text: >-
          {=destroyers-per-factor|DD|DDs} a factor, and 1 {=ocean} transport for every
          {=factors-per-transport|factor|factors}. Only between the box and {=ports|or}, either way.
        figures: {inward: yes}
        lists: {ports: [suez, basra, abadan], ocean: indian}
      india:
        verdict: limited
        text: >-
          {=destroyers-per-factor|DD|DDs} a factor, and 1 {=ocean} transport for every
          {=factors-per-transport|factor|factors}. Either way between the box and its waypoints, or by way of its
          adjacent hexes on the Pacific map. Never to or from another box.
        figures: {waypoints: "europe, pacific", hexes: yes, inward: yes, onward: pacific}
        lists: {ocean: indian}
        see: [mapboard-boxes/waypoints, mapboard-boxes/adjacent-hexes]
      australia:
        verdict: limited
        text: >-
          {=destroyers-per-factor|DD|DDs} a factor, and 1 Indian or Pacific transport for every
          {=factors-per-transport|factor|factors}. Either way between the box and its waypoints, or by way of its
          adjacent hexes on the Pacific map. Never to or from another box.
        figures: {waypoints: "europe, pacific", hexes: yes, inward: yes, onward: pacific}
        readings: [oceans]
        see: [mapboard-boxes/waypoints, mapboard-boxes/adjacent-hexes]

  invasion:
    title: Seaborne invasion from the box
    group: Naval units
    aliases: [invade from]
    cells:
      us-atlantic, us-pacific:
        verdict: limited
        text: >-
          {=destroyers-per-factor|DD|DDs} a factor, or {=destroyers-per-factor-defended} if an enemy ground unit is on
          the beach, and 1 transport for every {=factors-per-transport|factor|factors}. It has to end in a waypoint.
        figures: {waypoints: "boxes, europe, pacific"}
        readings: [both-ends]
        see: [mapboard-boxes/waypoints, mapboard-boxes/ground-combat]
      atlantic-sw, pacific-sw, indian-sw: *protect
      south-africa: {verdict: no, text: "Not allowed, or does not apply.", see: mapboard-boxes/ground-combat}
      india, australia:
        verdict: limited
        text: >-
          {=destroyers-per-factor|DD|DDs} a factor, or {=destroyers-per-factor-defended} if an enemy ground unit is on
          the beach, and 1 Indian or Pacific transport for every {=factors-per-transport|factor|factors}.
          Only onto the Pacific map, by way of the box's adjacent hexes.
        figures: {hexes: yes, onward: pacific}
        readings: [oceans]
        see: [mapboard-boxes/adjacent-hexes, mapboard-boxes/ground-combat]

  sea-escort:
    title: NR and sea escort in or out
    group: Naval units
    about: >-
      It stops on entering a box. Naval units may protect it from the port where it starts, or from the SW box
      that it crosses.
    cells:
      us-atlantic, us-pacific:
        verdict: limited
        text: >-
          1 transport for every {=factors-per-transport} factors or BRPs. It has to pass a waypoint, and may go on
          from there. Naval units may also NR between the box and the matching SW box.
        figures: {waypoints: "boxes, europe, pacific", inward: yes, onward: "europe, pacific"}
        see: mapboard-boxes/waypoints
      atlantic-sw, pacific-sw, indian-sw:
        verdict: limited
        text: |
          Who: of the Allies' ships, US and British ones alone. European Axis naval units are barred.
          Where: between the box and a waypoint, or to another SW box, and nowhere else.
          Submarines: German ones reach Atlantic SW from a Western or Mediterranean port, and Indian SW from the Mediterranean. Japanese ones reach Indian SW from [[japan]] or Singapore. Only its listed waypoints send any to Pacific SW.
          Protection: the box's naval units may give it to a sea escort or an NR that crosses.
        see: mapboard-boxes/waypoints
      south-africa:
        verdict: limited
        text: >-
          1 transport for every {=factors-per-transport} factors or BRPs. Atlantic transports serve US Atlantic and
          the Western Front; Indian transports serve every other waypoint.
        figures: {waypoints: "boxes, europe", inward: yes}
        see: mapboard-boxes/waypoints
      india:
        verdict: limited
        text: >-
          1 transport for every {=factors-per-transport} factors or BRPs. It goes to a waypoint or to {=other-ports}.
          On the Pacific map it has to go to or through {=ports|or}, with {=ocean} transports.
        figures: {waypoints: "boxes, europe", inward: yes, onward: pacific}
        lists:
          other-ports: ethiopia
          ports: [colombo, trincomalee, madras, calcutta, rangoon, singapore]
          ocean: indian
        readings: [ethiopia]
        see: mapboard-boxes/waypoints
      australia:
        verdict: limited
        text: >-
          1 transport for every {=factors-per-transport} factors or BRPs. It goes to a waypoint. On the Pacific map it
          uses {=ocean} transports, and has to go to or through {=ports|or}: any port built in the
          Solomon, New Hebrides, Fiji or Ellice Islands.
        figures: {waypoints: "boxes, europe", inward: yes, onward: pacific}
        lists:
          ports: [townsville, port-moresby, lae, rabaul, noumea, suva, pago-pago, island-port]
          ocean: pacific
        see: mapboard-boxes/waypoints

  interception:
    title: Interception from the box
    group: Naval units
    cells:
      us-atlantic, us-pacific: *na
      atlantic-sw, pacific-sw, indian-sw:
        verdict: limited
        text: Only in submarine warfare, and to engage raiders.
        see: mapboard-boxes/raiders
      south-africa: *na
      india: {verdict: limited, text: "Ships enter the Pacific map at [[CC2]].", see: mapboard-boxes/adjacent-hexes}
      australia:
        verdict: limited
        text: Ships enter the Pacific map at [[NN15]], [[NN24]] or [[NN31]].
        see: mapboard-boxes/adjacent-hexes

  sea-supply:
    title: Sea supply from the box
    group: Naval units
    cells:
      us-atlantic, us-pacific:
        verdict: yes
        text: "{=transports-per-supply-line|transport|transports} for each supply line."
        figures: {waypoints: "europe, pacific", reading: us-supply}
        readings: [us-supply]
        see: mapboard-boxes/waypoints
      atlantic-sw, pacific-sw, indian-sw:
        text: Naval units in the box may protect sea supply that crosses it.
        see: mapboard-boxes/waypoints
      south-africa:
        verdict: limited
        text: >-
          {=transports-per-supply-line|transport|transports} for each supply line.
          It reaches {=ports}, and nowhere else.
        lists: {ports: [suez, basra, abadan]}
      india:
        verdict: limited
        text: >-
          {=transports-per-supply-line|transport|transports} for each supply line.
          It reaches only the Pacific map, by way of {=ports|or}.
        figures: {onward: pacific}
        lists: {ports: cc2}
        see: mapboard-boxes/adjacent-hexes
      australia:
        verdict: limited
        text: >-
          {=transports-per-supply-line|transport|transports} for each supply line.
          It reaches only the Pacific map, by way of {=ports|or}.
        figures: {onward: pacific}
        lists: {ports: [townsville, noumea]}

  raiders:
    title: Engaging raiders
    group: Naval units
    about: Whether naval units in the box can engage raiders, and where.
    cells:
      us-atlantic: {verdict: limited, text: Raiders in Atlantic SW., see: mapboard-boxes/atlantic-sw/raiders}
      us-pacific: {verdict: limited, text: Raiders in Pacific SW., see: mapboard-boxes/pacific-sw/raiders}
      atlantic-sw, pacific-sw, indian-sw:
        verdict: yes
        text: Naval units here can engage raiders.
        see: mapboard-boxes/interception
      south-africa: {verdict: limited, text: Raiders in Indian SW., see: mapboard-boxes/indian-sw/raiders}
      india: {verdict: limited, text: Raiders in Indian SW., see: mapboard-boxes/indian-sw/raiders}
      australia:
        verdict: limited
        text: Raiders in Indian SW or Pacific SW.
        see: [mapboard-boxes/indian-sw/raiders, mapboard-boxes/pacific-sw/raiders]

  displaced-ships:
    title: Displaced ships to the box
    group: Naval units
    aliases: [displaced naval units, displacement]
    cells:
      us-atlantic, us-pacific, atlantic-sw, pacific-sw, indian-sw:
        verdict: yes
        text: The normal rules apply, and the distance counts.
        see: mapboard-boxes/adjacent-hexes
      south-africa: *na
      india:
        verdict: yes
        text: Ships displaced from Suez, Basra or Abadan may come here. For others, the normal rules apply.
      australia: {verdict: yes, text: The normal rules apply.}
    doubts:
      atlantic-sw, pacific-sw, indian-sw: >-
        The chart is blank for the SW boxes. They are read as sharing the US boxes' entry, since ships are based in them.

  supply:
    title: Supply
    group: Economy
    cells:
      us-atlantic, us-pacific: &western-supply
        text: A source of unlimited Western supply.
        see: mapboard-boxes/sea-supply
      atlantic-sw, pacific-sw, indian-sw: |
        Ships: full supply for the Western Allies and for Japan. Oil has no effect on the Western Allies' ships; Japan's depend on the oil used from its reserve.
        Air: whichever base sets the range of a strategic bomber or an interceptor also sets its supply.
      south-africa: *western-supply
      india, australia: *western-supply
      urals: A source of unlimited supply.

  oil:
    title: Oil
    group: Economy
    cells:
      us-atlantic, us-pacific:
        text: Any number of oil counters, every turn.
        see: [mapboard-boxes/atlantic-sw/oil, mapboard-boxes/pacific-sw/oil]
      atlantic-sw, pacific-sw, indian-sw:
        text: >-
          With 1 or 2 transports in the box, all may carry oil. With more, by these bands and so on:
          {=bands|of|Transports|For oil}
        figures:
          bands: {3-9: 3, 10-12: 4, 13-15: 5, 16-18: 6, 19-21: 7}
        readings: [more-oil]
      south-africa: &small-reserve
        text: Its reserve is 3. It produces no oil.
        see: mapboard-boxes/indian-sw/oil
      india: *small-reserve
      australia: *small-reserve
      urals: Its reserve is 10. It produces 1 oil counter a turn.

  construction:
    title: Unit construction
    group: Economy
    aliases: [building units, build limit]
    cells:
      us-atlantic, us-pacific:
        verdict: limited
        text: US and Canadian units, according to the box.
      atlantic-sw, pacific-sw, indian-sw:
        verdict: no
        text: Nothing is built here. Strategic bombers and interceptors go straight into the box once they are built.
        see: mapboard-boxes/air-missions
      south-africa:
        verdict: limited
        text: >-
          {=units} units. They count against the British UCL, or against the US UCL at a cost of
          {=transports} {=oceans} transport.
        figures: {units: South African, transports: 1}
        lists: {oceans: atlantic}
      india:
        verdict: limited
        text: >-
          {=units} units, up to {=cap} a turn. They count against the British UCL, or against the US UCL at a cost of
          {=transports} {=oceans} transport and {=transports} {=either|or} transport.
        figures: {units: Indian, cap: 3 BRPs, transports: 1}
        lists: {oceans: indian, either: [atlantic, pacific]}
      australia:
        verdict: limited
        text: >-
          {=units} units, up to {=cap} a turn. They count against the British UCL, or against the US UCL at a cost of
          {=transports} {=oceans} transport.
        figures: {units: Australian, cap: 3 infantry factors and 1 AAF, transports: 1}
        lists: {oceans: pacific}
      urals: {verdict: no, text: Nothing is built here.}
