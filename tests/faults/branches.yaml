monsters:
  - {name: Doom, invincible: true, challenge: 50, style: melee, attack: 2, defense: 1, will: 1, speed: 5, life: 2}
quests:
  - name: Short Change
    intro: A toll.
    objective: Pay it.
    random_events:
      moon: {text: A purse., effects: [{add: {coins: 2}}, {fight: doom}]}
      star: {requires: {coins: 3}, text: The gate., effects: [win]}
  - name: Either Or
    intro: Two gifts.
    objective: Leave.
    timed_events:
      - {text: Too late., effects: [lose]}
      - {text: Later still.}
    random_events:
      moon:
        text: Take one.
        effects:
          - choice: [{text: Cup., effects: [{set: cup}]}, {text: Sword., effects: [{set: sword}]}]
      sun: {requires: [cup, sword], text: A crowning.}
      star: {text: The gate., effects: [win]}
  - name: Muddle
    intro: A.
    objective: B.
    random_events:
      moon:
        text: One.
        effects:
          - add: coins
          - test: {score: luck, needs: 2, passs: [win]}
          - choice: [{text: Only this.}]
