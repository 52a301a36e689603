about: Wades to the live pylon and back. It misses half of the rockfalls, drinks late, and uses no other item.
extends: brawler
mistakeRate: 50%
params: { drinkBelow: 10 }
addRules:
  - { use: dodge, when: threatened }
  - { use: drink healing, when: hpPct < drinkBelow and not status.healing }
  - zap staff
  - { use: shoot bow, when: distance > 1 }
