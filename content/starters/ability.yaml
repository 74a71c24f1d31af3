# An Imbroglio ability card. Its rules text is written for you, from the effects.
abilities:
  - name: $name
    icon: hand                    # `playpress list imbroglio --icons` names them all
    requires: {melee: 3}          # the least that a hero's scores must be
    flavor: A line of story.
    actions:                      # up to three, and the rarer the stronger
      - name: Shove
        frequency: turn           # turn, encounter or game
        effects:                  # attack, kill, taunt, slow, push, heal or boost
          - attack: {score: melee, bonus: 1}
          - push: 1
      - name: Sweep
        frequency: encounter
        target: monsters          # monster, blast, monsters, self, hero or heroes
        effects:
          - attack: {score: melee, bonus: 2}
