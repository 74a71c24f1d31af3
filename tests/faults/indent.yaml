monsters:
  - name: Rat
    life: 2
   speed: 3
