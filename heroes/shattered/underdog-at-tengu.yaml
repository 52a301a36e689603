extends: shattered/warrior-at-tengu
name: Underdog
about: A Warrior who comes to Tengu ill-prepared, so that a tip has room to help or harm.
weapon: sword +3
armor: mail +2
potions: 1
missile: none
ammo: 0
wands: none
