monsters:
  - name: Rat
	challenge: 50
	style: melee
	atack: 2
	defense: 1
	will: 1
	speed: 5
	life: 2
