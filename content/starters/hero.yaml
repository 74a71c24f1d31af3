# A ready-made Imbroglio hero. The scores add up to 19 at most: life from 5 to 10, and the others from 1 to 5.
heroes:
  - name: $name
    icon: lion                    # `playpress list imbroglio --icons` names them all
    flavor: A line of story.
    melee: 4
    ranged: 1
    magic: 1
    defense: 2
    will: 2
    speed: 3
    life: 6
    abilities: [swordplay, spearwork, grit]   # `playpress list imbroglio` shows what each needs
