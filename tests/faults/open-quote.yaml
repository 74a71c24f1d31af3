monsters:
  - name: "Rat
    life: 2
