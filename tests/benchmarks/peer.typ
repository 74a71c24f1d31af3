// The peer's side of cards.py: monsters.yaml as plain poker cards, nine to an A4 page, with marks to cut by.
#set page("a4", margin: (x: 9.75mm, y: 15.15mm), background: {
  for n in range(4) {
    for end in (10mm, 283mm) { place(top + left, dx: 9.75mm + n * 63.5mm, dy: end, line(end: (0mm, 4mm), stroke: 0.3pt)) }
    for end in (4.75mm, 201.25mm) { place(top + left, dx: end, dy: 15.15mm + n * 88.9mm, line(end: (4mm, 0mm), stroke: 0.3pt)) }
  }
})
#set text(8pt, font: "Fira Sans", stretch: 75%)

#let put(x, y, width, side, body) = place(dx: x * 1mm, dy: y * 1mm, block(width: width * 1mm, align(side, body)))
#let heavy(size, body) = text(size * 1pt, weight: 700, body)
#let cell = polygon.regular(size: 22mm, vertices: 6, fill: luma(96%), stroke: 0.8pt)

#let face(monster) = {
  place(dx: 3mm, dy: 3mm, rect(width: 57.5mm, height: 82.9mm, stroke: 1pt, radius: 2mm))
  put(5, 6, 40, left, heavy(11, monster.name))
  put(44.5, 6, 14, right, heavy(14)[#monster.challenge])
  place(dx: 5mm, dy: 13mm, upper(monster.style))
  for (x, words) in ((7, "Life " + str(monster.life) + ", armor " + str(monster.armor)), (34, "Token")) {
    place(dx: x * 1mm, dy: 20mm, cell)
    put(x, 28, 22, center, words)
  }
  for (x, name) in ((4, "attack"), (15, "defense"), (26, "will"), (37, "speed"), (48, "life")) {
    put(x, 45, 11, center, heavy(12, str(monster.at(name))) + linebreak() + name)
  }
  put(5, 58, 53.5, left, text(style: "italic", monster.flavor))
}

#for nine in yaml("monsters.yaml").monsters.chunks(9) {
  pagebreak(weak: true)
  for (n, monster) in nine.enumerate() {
    place(dx: calc.rem(n, 3) * 63.5mm, dy: calc.div-euclid(n, 3) * 88.9mm, block(width: 63.5mm, height: 88.9mm, face(monster)))
  }
}
