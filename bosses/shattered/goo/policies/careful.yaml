about: Dodges the pump unless it is too late to, and drinks when HP runs low.
params: { drinkBelow: 35 }
rules:
  - { use: dodge, when: threatened and (safeStep or not boss.striking) }
  - { use: drink healing, when: hpPct < drinkBelow and not status.healing }
  - zap staff
  - { use: shoot bow, when: distance > 1 }
  - use: attack
  - use: approach
