// A sheet: a frame on every page, and each side in the largest type that fits one page.

#import "style.typ": *
#import "flow.typ": draw-flow
#import "picture.typ": picture
#import "table.typ": draw-table

#let margin = sheet.margin * 1pt
#let width = sheet.width * 1pt - 2 * margin

#set document(title: sheet.name, date: none)
#set text(
  font: sheet.fonts,
  size: 8pt,
  fill: ink,
  lang: sheet.language,
  region: sheet.region,
  hyphenate: false,
  ligatures: false,
  number-width: "tabular",
  top-edge: 0.68em,
  bottom-edge: -0.04em,
)
#set par(leading: sheet.leading * 1em, linebreaks: "simple")
#show regex("\\p{L}{16,}"): set text(hyphenate: true)
// A zero-width space marks where a long word may break. Left as it is, it would get into copied text.
#show "\u{200b}": box()

#let header = block(width: width, stroke: (bottom: 1.4pt + accent), inset: (bottom: 5pt), {
  let logo = if sheet.logo != none {
    (context picture(sheet.logo, width: calc.min(measure(picture(sheet.logo, height: 30pt)).width, 110pt)),)
  } else { () }
  let code = if sheet.qr != none {
    (link(sheet.qr.address, image(bytes(sheet.qr.svg), width: sheet.qr.side * 1pt)),)
  } else { () }
  let titles = stack(
    spacing: 5.5pt,
    text(size: 9.5pt, weight: "semibold", fill: muted, sheet.game),
    text(size: if sheet.title.clusters().len() > 44 { 13pt } else { 19pt }, weight: "bold", fill: accent, sheet.title),
  )
  grid(
    columns: (..logo.map(_ => auto), 1fr, ..code.map(_ => auto)),
    column-gutter: 10pt,
    align: bottom,
    ..logo, titles, ..code,
  )
})

#let footer(pages) = block(width: width, text(size: 7pt, fill: muted, grid(
  columns: (1fr, 1fr, auto),
  column-gutter: 14pt,
  align: (start, end, end),
  sheet.imprint, sheet.site, text(dir: ltr, weight: "semibold", pages),
)))

#let draw-picture(data, fit, width) = block(spacing: 0.8em, width: 100%, align(center, context {
  let natural = measure(picture(data.asset))
  let (wanted, tallest) = if data.ems == none { (natural.width, fit.room * 0.04 * fit.size.pt()) } else {
    (data.ems.first() * fit.size, fit.room - 24pt)
  }
  picture(data.asset, alt: data.description, width: calc.min(wanted, width, tallest * (natural.width / natural.height)))
}))

// A table that one page can hold is not split between two.
#let whole-table(data, fit, width) = {
  if fit.one-page or data.rows * fit.size * 1.2 > fit.room { return draw-table(data, fit) }
  let height = measure(text(size: fit.size, draw-table(data, fit + (trial: true))), width: width).height
  block(above: 0.7em, below: 0.8em, breakable: height > fit.room * 0.8, draw-table(data, fit))
}

#let draw-part(part, fit) = {
  let width = part.width * 1pt
  if part.title != "" {
    block(sticky: true, below: 0.6em, text(size: calc.min(1.2 * fit.size + 1pt, 16pt), weight: "bold", fill: accent, part.title))
  }
  if part.about != () {
    let size = supporting(fit.size)
    block(sticky: true, spacing: 0.7em, text(size: size, rich(part.about, size)))
  }
  for each in part.blocks {
    if each.kind == "table" { whole-table(each, fit, width) }
    else if each.kind == "flow" { draw-flow(each, fit, width) }
    else { draw-picture(each, fit, width) }
  }
}

#let draw-side(side, step, room, air: 0pt, one-page: true, trial: false, brief: false) = {
  let size = side.sizes.at(step) * 1pt
  let tight = one-page and size < 8pt
  let fit = (step: step, size: size, room: room, air: air)
  fit += (tight: tight, one-page: one-page, trial: trial, brief: brief)
  set text(size: size)
  set par(leading: (sheet.leading - if tight { 0.06 } else { 0 }) * 1em)
  if not tight { v(4pt) }
  for (at, row) in side.rows.enumerate() {
    let parts = row.map(part => draw-part(part, fit))
    block(width: width, above: if at == 0 { 0pt } else { 1.5em }, below: 0pt, if row.len() == 1 { parts.first() } else {
      grid(columns: (1fr, 1fr), column-gutter: sheet.gutter * 1pt, ..parts)
    })
  }
}

#let fitted(side, room) = {
  let spare(step, ..how) = {
    room - 1pt - measure(draw-side(side, step, room, trial: true, ..how), width: width).height
  }
  // Each try sets the whole side, so sizes that are sure not to fit are not tried.
  let may-fit(size, row-height) = {
    side.lines * size * row-height * 1pt < room and side.area * 7 * 7pt < width.pt() * room
  }
  // The answer is in low..high, where -1 is that no size fits. A table's row is at least 1.2 ems tall.
  let (low, high, left) = (-1, side.sizes.filter(size => may-fit(size, 1.2)).len() - 1, 0pt)
  let step = high
  while low < high {
    let found = spare(step)
    if found >= 0pt { (low, left) = (step, found) } else { high = step - 1 }
    step = calc.ceil((low + high) / 2)
  }
  if low >= 0 {
    // What is left of the page goes into the tables' rows. The shorter of two halves can take more.
    let (most, even) = (side.sizes.at(low) * 0.3pt, left / calc.max(2 * side.lines, 1))
    let more = if side.rows.any(row => row.len() > 1) { range(6, 0, step: -1).map(n => most * n / 6) } else { () }
    let air = more.find(air => air > even and spare(low, air: air) >= 0pt)
    return draw-side(side, low, room, air: if air == none { calc.min(even, most) } else { air })
  }
  // Two last tries to save a page: closer rows, and then readings by name only.
  for brief in if may-fit(7, 1.1) { (false, true) } else { () } {
    if spare(0, air: -0.45pt, brief: brief) >= 0pt { return draw-side(side, 0, room, air: -0.45pt, brief: brief) }
  }
  draw-side(side, side.sizes.filter(size => size <= sheet.running-size).len() - 1, room, one-page: false)
}

#context {
  let top = margin - 4pt + measure(header).height + 7pt
  let bottom = margin - 6pt + measure(footer("1 / 1")).height + 7pt
  set page(
    width: sheet.width * 1pt,
    height: sheet.height * 1pt,
    margin: (x: margin, top: top, bottom: bottom),
    header: header,
    header-ascent: 7pt,
    footer: context footer(counter(page).display("1 / 1", both: true)),
    footer-descent: 7pt,
  )
  for side in sheet.sides {
    pagebreak(weak: true)
    fitted(side, sheet.height * 1pt - top - bottom)
  }
}
