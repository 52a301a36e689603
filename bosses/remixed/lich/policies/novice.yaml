about: Goes for each skull as it appears, stands in the gas, and drinks late.
extends: brawler
targets: [runicSkull, boss]
params: { drinkBelow: 10 }
addRules:
  - { use: drink healing, when: hpPct < drinkBelow }
