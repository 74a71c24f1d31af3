monsters:
  - name: Rat
    flavor: gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on gnaw and scurry on 
    challenge: 50
    style: melee
    attack: 2
    defense: 1
    will: 1
    speed: 5
    life: 2
  - name: WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
    challenge: 50
    style: melee
    attack: 2
    defense: 1
    will: 1
    speed: 5
    life: 2
  - name: Dragon
    flavor: It breathes 火, ড and {fier}.
    art: dragon.png
    challenge: 50
    style: melee
    attack: 2
    defense: 1
    will: 1
    speed: 5
    life: 2
