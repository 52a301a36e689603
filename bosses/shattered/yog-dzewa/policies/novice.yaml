about: Lures each fist out because it must, and fights in the dark. It misses half of the beams, and drinks late.
extends: brawler
mistakeRate: 50%
params: { drinkBelow: 10 }
addRules:
  - { use: dodge, when: threatened }
  - { use: drink healing, when: hpPct < drinkBelow and not status.healing }
  - zap staff
  - { use: shoot bow, when: distance > 1 }
