title: Borders
about: The areas, and the borders between them. It shows what lies beside what, and not the shape of Scotland.

link-kinds:
  green: {title: Green border, text: A block may go on after crossing it.}
  red: {title: Red border, text: A block stops after crossing it.}

# They have no positions, so the build lays them out.
places: [
  angus, annan, argyll, atholl, badenoch, buchan, carrick, dunbar, england, fife, galloway, garmoran,
  lanark, lennox, lochaber, lothian, mar, mentieth, moray, ross, selkirk, strathspey, teviot
  ]

links:
  - [buchan, angus, green]
  - [buchan, mar, green]
  - [carrick, annan, green]
  - [carrick, lanark, green]
  - [england, annan, green]
  - [england, dunbar, green]
  - [fife, angus, green]
  - [fife, mentieth, green]
  - [lanark, mentieth, green]
  - [lennox, carrick, green]
  - [lennox, lanark, green]
  - [lennox, mentieth, green]
  - [lothian, dunbar, green]
  - [lothian, lanark, green]
  - [lothian, mentieth, green]
  - [moray, lochaber, green]
  - [moray, strathspey, green]
  - [selkirk, teviot, green]
  - [strathspey, badenoch, green]
  - [strathspey, buchan, green]
  - [teviot, dunbar, green]
  - [angus, mar, red]
  - [argyll, lennox, red]
  - [atholl, angus, red]
  - [atholl, argyll, red]
  - [atholl, badenoch, red]
  - [atholl, fife, red]
  - [atholl, lennox, red]
  - [atholl, mar, red]
  - [atholl, mentieth, red]
  - [badenoch, lochaber, red]
  - [badenoch, mar, red]
  - [buchan, badenoch, red]
  - [england, teviot, red]
  - [galloway, annan, red]
  - [lanark, annan, red]
  - [galloway, carrick, red]
  - [garmoran, lochaber, red]
  - [garmoran, moray, red]
  - [lochaber, argyll, red]
  - [lochaber, atholl, red]
  - [moray, badenoch, red]
  - [ross, garmoran, red]
  - [ross, moray, red]
  - [selkirk, annan, red]
  - [selkirk, dunbar, red]
  - [selkirk, lanark, red]
  - [selkirk, lothian, red]
  - [teviot, annan, red]
