name: Wizard
about: A level-5 wizard, with Mage Armor cast.
game: 5e
hp: 32
armorClass: 15
toHit: 7
damage: 2d10 # Fire Bolt
damageType: fire
initiative: 2
dexSave: 2
conSave: 2
wisSave: 4
resources:
  slot1: { max: 3, refill: longRest }
  slot3: { max: 2, refill: longRest }
abilities:
  fireball: { target: 4 enemies, roll: dexHalf, dc: 15, damage: 8d6, oneRoll: true, cost: { action: 1, slot3: 1 } }
  magicMissile: { damage: 3d4 + 3, damageType: force, cost: { action: 1, slot1: 1 } }
rules: [fireball, magicMissile, attack]
