monsters:
  - name: Barrow Beetle
    count: 3
    icon: beetle
    challenge: 50
    style: melee
    attack: 3
    defense: 2
    will: 1
    speed: 5
    life: 1
    flavor: It rolls whatever it finds into a neat ball and takes it home. Try not to be found.

  - name: Belfry Bat
    count: 2
    icon: batwings
    challenge: 50
    style: melee
    attack: 3
    defense: 1
    will: 1
    speed: 7
    life: 1
    flavor: Forty years under the great bell left it stone deaf. It finds you by flying into you.

  - name: Candle Wisp
    count: 2
    icon: candle-fire
    challenge: 50
    style: magic
    attack: 2
    defense: 1
    will: 3
    speed: 4
    life: 1
    flavor: Someone left a light burning for a traveller. It has grown tired of waiting.

  - name: Thorn Spitter
    count: 2
    icon: thorny-vine
    challenge: 75
    style: ranged
    attack: 3
    defense: 1
    will: 1
    speed: 2
    life: 3
    flavor: The gardener’s last note reads, in full, “Do not water.”

  - name: Grave Hound
    count: 2
    icon: wolf-head
    challenge: 100
    style: melee
    attack: 4
    defense: 2
    will: 1
    speed: 5
    life: 3
    flavor: It buried its master with great care. It has dug him up twice since, to be sure.

  - name: Hooded Poacher
    count: 2
    icon: hood
    challenge: 100
    style: ranged
    attack: 4
    defense: 1
    will: 2
    speed: 4
    life: 2
    flavor: She came down after a rabbit, nine winters ago. You are about the right shape.

  - name: Unblinking Eye
    icon: eye-monster
    challenge: 150
    style: magic
    attack: 4
    defense: 1
    will: 4
    speed: 3
    life: 3
    flavor: It has read every book in the library, and your diary, and it has some remarks.

  - name: Empty Armor
    count: 2
    icon: knight-helmet
    challenge: 150
    style: melee
    attack: 4
    defense: 3
    will: 1
    speed: 4
    life: 3
    armor: 1
    flavor: The knight left long ago. The armor stayed on, out of a sense of duty and a good deal of rust.
