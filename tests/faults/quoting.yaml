monsters:
  - name: Rat
    flavor: It says: run
    challenge: 50
    style: melee
    attack: 2
    defense: 1
    will: 1
    speed: 5
    life: 2
  - name: Imp
    flavor: {fire} burns
    challenge: 50
    style: melee
    attack: 2
    defense: 1
    will: 1
    speed: 5
    life: 2
  - name: Moth
    flavor: *Soft* and silent
    challenge: 50
    style: melee
    attack: 2
    defense: 1
    will: 1
    speed: 5
    life: 2
  - name: Toad
    flavor: "Croak," it said
    challenge: 50
    style: melee
    attack: 2
    defense: 1
    will: 1
    speed: 5
    life: 2
  - name: Wisp
    flavor: {fire}
    challenge: 50
    style: melee
    attack: 2
    defense: 1
    will: 1
    speed: 5
    life: 2
  - name: Hound
    flavor: Deal #1 damage
    challenge: 50
    style: melee
    attack: 2
    defense: 1
    will: 1
    speed: 5
    life: 2
  - name: Leech
    flavor: &friends all round
    challenge: 50
    style: melee
    attack: 2
    defense: 1
    will: 1
    speed: 5
    life: 2
