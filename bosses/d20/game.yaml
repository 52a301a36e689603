title: d20 rules
about: A d20 and a bonus against armor class. A 1 always misses, and a 20 always hits and rolls its damage dice twice.
defaults: { hero: d20/fighter }
stats:
  toHit: { default: 0, about: Added to the d20. }
  armorClass: { default: 10, about: What an attack must reach. }
  damageBonus: { default: 0, about: Added once to each ordinary hit. }
attack:
  let: { die: d20 }
  hit: die == 20 or (die > 1 and die + attacker.toHit >= defender.armorClass)
  damage: attacker.damage + if(canMiss and die == 20, attacker.damage.dice, 0) + if(isAbility, 0, attacker.damageBonus)
potion: { heals: 2d4 + 2 }
