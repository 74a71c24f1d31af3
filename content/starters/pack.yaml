# A pack is this folder. Every YAML file and spreadsheet in it is read, whatever its name.
name: $name
version: 0.1               # printed in the margin of each sheet
extends: $game             # start from everything in the game

# replaces: [$kind]        # start these kinds empty instead
# rules: {$rule}           # change the game's numbers
# words: {title: My Game}  # change any printed word
