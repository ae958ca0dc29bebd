title: Terrain
about: Movement points to enter a hex. A river is paid for together with the hex beyond it.
row-label: Terrain
columns: {track: Track, truck: Truck, leg: Leg}
rows:
  road:  {swatch: road, cells: {"track, truck, leg": 1/2}}
  open:  {swatch: clear, cells: {"track, truck, leg": 1}}
  woods: {swatch: forest, cells: {track: 2, truck: 3, leg: 1}}
  swamp: {swatch: swamp, cells: {"track, truck": Prohibited, leg: All}}
  river: {swatch: river, cells: {track: +3, truck: +5, leg: +1}}
