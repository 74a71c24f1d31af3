# Paper, in millimetres. `regions` are the countries whose locale chooses it; the first paper serves all others.
format: 1
unprintable: 6.35   # what a home printer may leave blank at each edge
papers:
  a4: {name: A4, width: 210, height: 297}
  letter:
    name: Letter
    width: 215.9
    height: 279.4
    regions: [BZ, CA, CL, CO, CR, DO, GT, MX, NI, PA, PR, SV, US, VE]
