name: Warrior
about: A Warrior at the Shadow Lord, made much stronger than the estimate for that depth, which almost never wins.
game: remixed
# The estimate is level 25, a war hammer +8, plate +5 and 5 potions.
class: warrior
level: 30
strength: 20
weapon: claymore +12
armor: gothic +6
potions: 6
# These two bonuses stand in for rings, which are not modelled.
accuracy: +40%
evasion: +20%
