monsters:
  - name: Brine Rat
    challenge: 50
    style: melee
    attack: 2
    defense: 1
    will: 1
    speed: 5
    life: 2
    life: 3
  - name: brine rat!
    challenge: 50
    style: melee
    attack: 2
    defense: 1
    will: 1
    speed: 5
    life: 2
