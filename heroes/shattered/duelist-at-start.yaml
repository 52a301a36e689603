name: Duelist
about: A Duelist at level 1, with the starting kit.
game: shattered
class: duelist
weapon: rapier
armor: cloth
missile: throwing spike
ammo: 2
