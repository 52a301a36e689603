about: Chases him through the maze, leaves the crystals alone, and drinks late.
extends: brawler
params: { drinkBelow: 10 }
addRules:
  - { use: drink healing, when: hpPct < drinkBelow }
