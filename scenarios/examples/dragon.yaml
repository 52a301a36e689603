about: A level-5 party against a young green dragon, by the 5e rules.
game: 5e
party: { fighter: 5e/fighter, rogue: 5e/rogue, cleric: 5e/cleric, wizard: 5e/wizard }
boss:
  name: Young Green Dragon
  hp: 136
  armorClass: 18
  toHit: 7
  damage: 2d6 + 4 # A claw
  initiative: 1
  dexSave: 4
  conSave: 6
  wisSave: 4
  resistances: { poison: 100% }
  immunities: [poisoned]
  abilities:
    breath:
      {
        target: 3 random enemies,
        roll: conHalf,
        dc: 14,
        damage: 12d6,
        damageType: poison,
        oneRoll: true,
        recharge: 1/3,
        cost: { action: 1 },
      }
    bite: { roll: attack, damage: { piercing: 2d10 + 4, poison: 2d6 } }
    multiattack: { do: [bite, attack, attack], cost: { action: 1 } }
  rules:
    - breath
    - { use: multiattack, target: random }
maxTurns: 50
