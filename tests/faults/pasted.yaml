```yaml
monsters:
  - name: Rat
    flavor: Wet.
    challenge: 50
    style: melee
    attack: 2
    defense: 1
    will: 1
    speed: 5
    life: 2
```
