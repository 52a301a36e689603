about: Four heroes against a dragon and two whelps, with mana, heals, a saving throw and a breath that recharges.
game:
  extends: d20
  title: A party's rules
  attack:
    { hit: die + attacker.toHit >= defender.armorClass, damage: "attacker.damage * if(canMiss and die == 20, 2, 1)" }
  rolls:
    save: { hit: d20 < 11, missDamage: attacker.damage / 2 }
  potion: { heals: 30-50 }
  statuses:
    burning: { turns: 3, damage: 4 }
    poison: { turns: 3, damage: 6 }
party:
  knight:
    {
      hp: 140,
      toHit: 7,
      armorClass: 18,
      damage: 8-16,
      potions: 1,
      rules: [{ use: drink healing, when: hpPct < 30 }, { use: attack, target: whelp }, attack],
    }
  rogue:
    hp: 90
    toHit: 8
    armorClass: 15
    damage: 7-19
    abilities:
      stab: { roll: attack, damage: 7-19, status: poison }
    rules:
      - { use: attack, target: whelp }
      - { use: stab, when: not target.status.poison }
      - attack
  mage:
    hp: 70
    toHit: 3
    armorClass: 12
    damage: 2-6
    resources: { mana: { max: 40, regen: 2 } }
    abilities:
      fireball: { target: all enemies, damage: 14-26, oneRoll: true, cost: { mana: 12 } }
      bolt: { damage: 12-24, cost: { mana: 6 } }
    rules:
      - { use: fireball, when: enemies.whelp > 0 }
      - bolt
      - { use: attack, target: whelp }
      - attack
  cleric:
    hp: 90
    toHit: 5
    armorClass: 16
    damage: 5-11
    resources: { mana: { max: 50, regen: 2 } }
    abilities:
      heal: { target: ally, heal: 18-30, cure: burning, cost: { mana: 10 } }
    rules:
      - { use: heal, target: lowest hp, when: target.hpPct < 50 }
      - { use: attack, target: whelp }
      - attack
boss:
  name: Dragon
  hp: 480
  toHit: 8
  armorClass: 15
  damage: 8-18
  abilities:
    breath: { target: all enemies, roll: save, damage: 10-22, oneRoll: true, status: burning, recharge: 1/3 }
    claws: { do: [attack, attack] }
  rules: [breath, { use: claws, target: random }]
enemies:
  whelp: { count: 2, hp: 50, toHit: 4, armorClass: 12, damage: 3-9, rules: [{ use: attack, target: lowest hp }] }
maxTurns: 60
