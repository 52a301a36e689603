title: 5e
version: SRD 5.1
about: >-
  The combat rules of the System Reference Document 5.1 by Wizards of the Coast LLC, under CC-BY-4.0. See CREDITS.md.
defaults: { hero: 5e/fighter }
stats:
  armorClass: { default: 10, about: What an attack must reach. }
  toHit: { default: 0, about: Added to attack rolls. }
  initiative: { default: 0, about: Added to the roll for turn order. }
  dexSave: { default: 0, about: Added to Dexterity saving throws. }
  conSave: { default: 0, about: Added to Constitution saving throws. }
  wisSave: { default: 0, about: Added to Wisdom saving throws. }
  critRange: { default: 20, about: The least roll that is a critical hit. }
  advantage: { default: 0, about: "1 or more gives its attacks advantage." }
  disadvantage: { default: 0, about: "1 or more gives its attacks disadvantage." }
  exposed: { default: 0, about: "1 or more gives attacks against it advantage." }
  evasive: { default: 0, about: "1 or more gives attacks against it disadvantage." }
damageTypes: [slashing, piercing, bludgeoning, acid, cold, fire, force, lightning, necrotic, poison, psychic, radiant, thunder]
order: { each: fight, by: d20 + initiative }
resources:
  action: { max: 1, refill: turn }
  bonus: { max: 1, refill: turn }
attack:
  cost: { action: 1 }
  let: # Advantage and disadvantage cancel, however many there are of each.
    edge: min(1, attacker.advantage + defender.exposed) - min(1, attacker.disadvantage + defender.evasive)
    die: "edge > 0 ? 2d20kh1 : edge < 0 ? 2d20kl1 : d20"
    crit: canMiss and die >= attacker.critRange
  hit: crit or (die > 1 and die + attacker.toHit >= defender.armorClass)
  damage: attacker.damage + if(crit, attacker.damage.dice, 0)
rolls: # A saving throw "hits" when it fails.
  dexHalf: { hit: d20 + defender.dexSave < ability.dc, missDamage: attacker.damage / 2 }
  conHalf: { hit: d20 + defender.conSave < ability.dc, missDamage: attacker.damage / 2 }
  dexNone: { hit: d20 + defender.dexSave < ability.dc }
  wisNone: { hit: d20 + defender.wisSave < ability.dc }
potion: { heals: 2d4 + 2 }
statuses:
  blessed: { turns: 10, add: { toHit: 1d4, dexSave: 1d4, conSave: 1d4, wisSave: 1d4 } }
  poisoned: { turns: 10, add: { disadvantage: 1 } }
  frightened: { turns: 10, add: { disadvantage: 1 } }
  stunned: { turns: 1, skipsTurn: true, add: { exposed: 1, dexSave: -100 } }
  dodging: { turns: 2, add: { evasive: 1 } }
