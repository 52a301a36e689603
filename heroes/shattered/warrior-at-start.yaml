name: Warrior
about: A Warrior at level 1, with the starting kit.
game: shattered
class: warrior
weapon: worn shortsword
armor: cloth
missile: throwing stone
ammo: 3
