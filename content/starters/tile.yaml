# An Imbroglio room tile. Its map is drawn for you.
tiles:
  - name: $name
    type: plain                   # plain, start, timed, or random with a `symbol` such as moon
    doors: [north, east, south]
    # Leave these out, and they are chosen from the name.
    shape: octagon                # hall, round, cross, cave and more: see `playpress schema tiles`
    props: [pillars, rubble]
