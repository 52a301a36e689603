name: Rogue
about: A Rogue at level 1, with the starting kit.
game: shattered
class: rogue
weapon: dagger
armor: cloth
missile: throwing knife
ammo: 3
