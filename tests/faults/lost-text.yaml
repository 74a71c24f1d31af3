monsters:
  - {name: Rat, challenge: 50, style: melee, attack: 2, defense: 1, will: 1, speed: 5, life: 2, flavor: Fear the big one, boss}
  - {name: Bat, challenge: 50, style: melee, attack: 2, defense: 1, will: 1, speed: 5, life: 2, flavor: "left\right"}
  - &toad {name: Toad, challenge: 50, style: melee, attack: 2, defense: 1, will: 1, speed: 5, life: 2, flavour: Croak}
  - {<<: *toad, name: Big Toad}
  - name: Imp
    challenge: 50
    style: melee
    attack: 2
    defense: 1
    will: 1
    speed: 5
    life: 2
    name: Moth
    challenge: 50
    style: melee
