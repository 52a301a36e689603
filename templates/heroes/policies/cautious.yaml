# yaml-language-server: $schema=../../schemas/policy.json
# On each turn the hero follows the first rule that applies.
params: { drinkBelow: 40 }
rules:
  - { use: dodge, when: threatened }
  - { use: drink healing, when: hpPct < drinkBelow }
  - use: attack
  - use: approach
