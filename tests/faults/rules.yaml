rules:
  healing_cots: 4
  opening_roll: 25+
  resuscitation: {weak: {roll: 10-19}}
words:
  sheet: {helth: Vigour}
