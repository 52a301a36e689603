name: Huntress
about: A Huntress at level 1, with the starting kit.
game: shattered
class: huntress
weapon: gloves
armor: cloth
