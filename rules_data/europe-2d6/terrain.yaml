# yaml-language-server: $schema=../../schemas/table.json
title: Terrain Effects Chart
about: What each kind of hex costs a land unit to enter, and what it does to the attacker's land fire.
row-label: Terrain
column-label: Effect

columns:
  movement: {title: Land movement, aliases: [movement cost], about: "The cost to enter the hex.[^1]"}
  combat: {title: Land combat, aliases: [column shift], about: "The effect on the attacker's fire.[^2]"}

footnotes:
  1:
    text: Air units pay {=air-cost} for any hex. Sea units pay {=sea-cost} for each {=waters|or} hex.
    lists: {waters: [sea, coast]}
  2: Fire is shifted at most {=most-left|column|columns} left.

# `left` shifts the column; `forbids` names the lines of the Combat Chart that the terrain rules out.
rows:
  clear:
    title: Clear
    swatch: clear
    cells:
      movement: {text: "Costs {=cost}.", figures: {cost: 1}}
      combat: No shift.
  sea:
    title: Sea
    swatch: sea
    cells:
      movement: {verdict: no, text: Land units cannot enter.}
      combat: {verdict: no, text: Land combat is not allowed., figures: {forbids: land-land}}
  forest:
    title: Forest
    aliases: woods
    swatch: forest
    cells:
      movement: {text: "Costs {=cost}.", figures: {cost: 2}}
      combat: {text: "{=left|column|columns} left.", figures: {left: 1}}
  swamp:
    title: Swamp
    aliases: marsh
    swatch: swamp
    cells:
      movement: {text: "Costs {=cost}.", figures: {cost: 2}}
      combat: {text: "{=left|column|columns} left.", figures: {left: 1}}
  mountain:
    title: Mountain
    swatch: mountain
    cells:
      movement: {text: "Costs {=cost}.", figures: {cost: 2}}
      combat: {text: "{=left|column|columns} left.", figures: {left: 2}}
  port:
    title: Port
    swatch: port
    cells:
      movement: &other Costs what the hex's other terrain costs.
      combat: {verdict: limited, text: Only air units can attack a fleet here., figures: {forbids: sea-sea}}
  river:
    title: River
    swatch: river
    cells:
      movement: *other
      combat: {text: "{=left|column|columns} left, but only if every attacker fires across a river.", figures: {left: 1}}
  city:
    title: City
    swatch: city
    cells:
      movement: *other
      combat: No shift.
  production-city:
    title: Production city
    swatch: production-city
    about: On the map, its dot has a red outline.
    cells:
      movement: *other
      combat: {text: "{=left|column|columns} left.", figures: {left: 1}}
  capital-city:
    title: Capital city
    swatch: capital-city
    about: On the map, its name is in red.
    cells:
      movement: *other
      combat: {text: "{=left|column|columns} left.", figures: {left: 1}}
