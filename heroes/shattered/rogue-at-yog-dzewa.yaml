extends: shattered/warrior-at-yog-dzewa
name: Rogue
about: An estimate of a Rogue at Yog-Dzewa, with an ambush weapon and the cloak.
class: rogue
weapon: assassin's blade +8
artifacts: [cloak of shadows +8]
