# The numbers of Imbroglio. The checks, the pieces and the rulebook all read them here.
rules:
  min_players: 1
  max_players: 5
  hero: {points: 19, floor: 1, ceiling: 5, life_floor: 5, life_ceiling: 10, abilities: 3, actions_per_ability: 3}
  die: 6
  encounter: 4+
  symbols: [moon, star, sun, skull, eye, crown]
  challenge_per_player: 100
  token_colors: 12
  combat_die: {attack: 3, defend: 2, blank: 1}
  recovery_life: 1
  rest_life: 0
  max_rounds: 40
  event_life_floor: 1
  # Guesses, for the estimated length of a simulated quest.
  quest_seconds: {set_up: 300, room: 30, fight: 90, turn: 20}
