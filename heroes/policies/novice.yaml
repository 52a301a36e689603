about: Walks up and swings. It misses half of the telegraphs, drinks late, and uses no other item.
extends: brawler
mistakeRate: 50%
params: { drinkBelow: 10 }
addRules:
  - { use: dodge, when: threatened }
  - { use: drink healing, when: hpPct < drinkBelow and not status.healing }
  - { use: zap staff, when: not boss.invulnerable }
  - { use: shoot bow, when: distance > 1 and not boss.invulnerable }
