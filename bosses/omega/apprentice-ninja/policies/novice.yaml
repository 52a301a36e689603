about: Walks up and swings, and tries to run when hurt, though the ninja is faster.
params: { runBelow: 50 }
rules:
  - { name: run, use: kite, when: hpPct < runBelow and distance == 1 }
  - use: attack
  - use: approach
