# Augments of the melee weapon.
speed: { damage: 0.7, delay: 0.6666667 }
damage: { damage: 1.5, delay: 1.6666667 }
# Augments of the armor.
evasion: { evasion: 2, armor: -1 }
defense: { evasion: -2, armor: 1 }
