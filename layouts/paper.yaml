# Paper, in millimetres. `regions` are the countries whose locale chooses it; the first paper serves all others.
# `check` warns of a piece that must be split on a `home` paper.
format: 1
unprintable: 6.35   # what a home printer may leave blank at each edge
papers:
  a4: {name: A4, width: 210, height: 297, home: true}
  letter:
    name: Letter
    width: 215.9
    height: 279.4
    home: true
    regions: [BZ, CA, CL, CO, CR, DO, GT, MX, NI, PA, PR, SV, US, VE]
  a3: {name: A3, width: 297, height: 420}
  a5: {name: A5, width: 148, height: 210}
  legal: {name: Legal, width: 215.9, height: 355.6}
  tabloid: {name: Tabloid, width: 279.4, height: 431.8}
