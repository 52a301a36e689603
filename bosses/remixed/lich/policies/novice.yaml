about: Goes for the Lich through gas and skeletons, leaves the skulls alone, and drinks late.
extends: brawler
params: { drinkBelow: 15 }
addRules:
  - { use: drink healing, when: hpPct < drinkBelow }
