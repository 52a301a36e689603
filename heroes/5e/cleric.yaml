name: Cleric
about: A level-5 cleric.
game: 5e
hp: 38
armorClass: 18
toHit: 7
damage: 1d6 + 2
damageType: bludgeoning
conSave: 2
wisSave: 7
resources:
  slot1: { max: 4, refill: longRest }
  slot2: { max: 3, refill: longRest }
  slot3: { max: 2, refill: longRest }
abilities: # A turn with a bonus-action spell allows only a cantrip, so each spell with a slot spends the bonus action.
  healingWord: { target: fallen ally, heal: "target.failures < 3 ? 1d4 + 4 : 0", cost: { bonus: 1, slot1: 1 } }
  bless: { target: 3 allies, status: blessed, cost: { action: 1, bonus: 1, slot1: 1 } }
  massHealingWord: { target: 6 allies, heal: 1d4 + 4, oneRoll: true, cost: { bonus: 1, slot3: 1 } }
  guidingBolt: { roll: attack, damage: 5d6, damageType: radiant, cost: { action: 1, bonus: 1, slot2: 1 } }
  sacredFlame: { roll: dexNone, dc: 15, damage: 2d8, damageType: radiant, cost: { action: 1 } }
rules:
  - healingWord
  - { use: bless, when: turn == 1 }
  - { use: massHealingWord, when: target.hpPct < 40 }
  - guidingBolt
  - sacredFlame
