# Monsters that only a quest calls.
monsters:
  - name: The Bailiff
    boss: true
    invincible: true
    icon: gavel
    challenge: 150
    style: melee
    attack: 5
    defense: 3
    will: 3
    speed: 5
    life: 1
    flavor: He bears you no ill will. He has it on file, should it be needed.

  - name: Old Winter
    boss: true
    icon: snowflake
    challenge: 150
    style: magic
    attack: 4
    defense: 2
    will: 2
    speed: 2
    life: 4
    flavor: He does not want any fuss. He would just like to know why there has not been any.
