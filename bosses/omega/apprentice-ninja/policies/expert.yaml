about: Never turns its back. When hurt it puts the ninja to sleep and rests, if it has the staff for that.
extends: careful
params: { sleepBelow: 60 }
addRules:
  - { use: zap sleep, when: hpPct < sleepBelow and boss.hp > 4 }
  - { name: rest, use: wait, when: boss.asleep and hp < maxHp and turn < 700 }
