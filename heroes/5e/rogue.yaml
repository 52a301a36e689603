name: Rogue
about: A level-5 rogue whose allies always give it Sneak Attack.
game: 5e
hp: 38
armorClass: 16
toHit: 7
damage: 1d8 + 3d6 + 4
damageType: piercing
initiative: 4
dexSave: 7
conSave: 2
