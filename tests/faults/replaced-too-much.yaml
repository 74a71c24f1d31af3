replaces: [monsters, tile]
monsters:
  - &any {name: Grave Hound, count: 2, challenge: 150, style: melee, attack: 2, defense: 1, will: 1, speed: 5, life: 2}
  - {<<: *any, name: Barrow Beetle}
  - {<<: *any, name: Thorn Spitter}
  - {<<: *any, name: The Bellfounder}
  - {<<: *any, name: Belfry Bat}
  - {<<: *any, name: Candle Wisp}
  - {<<: *any, name: Hooded Poacher}
  - {<<: *any, name: Unblinking Eye}
  - {<<: *any, name: Empty Armor}
  - {<<: *any, name: The Bailiff}
  - {<<: *any, name: Old Winter}
