name: Fighter
about: A level-5 Champion with a greatsword.
game: 5e
hp: 44
armorClass: 18
toHit: 7
damage: 2d6ro<3 + 4
attacks: 2
critRange: 19
initiative: 1
dexSave: 1
conSave: 5
resources:
  wind: { max: 1, refill: [shortRest, longRest] }
  surge: { max: 1, refill: [shortRest, longRest] }
abilities:
  secondWind: { heal: 1d10 + 5, cost: { bonus: 1, wind: 1 } }
  actionSurge: { cost: { surge: 1 }, gain: { action: 1 }, time: 0 }
rules:
  - { use: secondWind, when: hpPct < 60 }
  - attack
  - actionSurge
