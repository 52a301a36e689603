about: Goes for the King, and for warlocks while he is shielded. It meets each summons, and drinks when HP runs low.
params: { drinkBelow: 35 }
targets: [boss, warlock, minion]
rules:
  - { use: drink healing, when: hpPct < drinkBelow and not status.healing }
  - zap staff
  - { use: shoot bow, when: adjacent == 0 }
  - { use: attack, target: boss }
  - { use: attack, target: warlock }
  - { use: approach, target: boss }
  # A warlock's zap ignores armor, and it zaps only from a distance.
  - { use: approach, target: warlock }
  - { use: attack, target: adjacent minion }
  - use: approach
  - { name: meet a summons, use: move, to: summoning }
