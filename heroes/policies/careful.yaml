about: Dodges telegraphed attacks, and drinks when HP runs low.
params: { drinkBelow: 35 }
rules:
  - { use: dodge, when: threatened }
  - { use: drink healing, when: hpPct < drinkBelow and not status.healing }
  - { use: zap staff, when: not boss.invulnerable }
  - { use: shoot bow, when: distance > 1 and not boss.invulnerable }
  - { use: attack, when: not boss.invulnerable }
  - { use: approach, when: not boss.invulnerable, shortOf: threatened }
  - { use: attack, target: adjacent minion }
  - { use: approach, target: minion, when: boss.invulnerable, shortOf: threatened }
