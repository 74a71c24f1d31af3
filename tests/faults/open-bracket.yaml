monsters:
  - {name: Rat, life: 2
  - {name: Bat}
