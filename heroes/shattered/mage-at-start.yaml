name: Mage
about: A Mage at level 1, with the starting kit.
game: shattered
class: mage
weapon: mage's staff
armor: cloth
