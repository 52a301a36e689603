extends: shattered/warrior-at-tengu
name: Rogue
about: An estimate of a Rogue at Tengu, with an ambush weapon and the cloak.
class: rogue
weapon: assassin's blade +4
artifacts: [cloak of shadows +3]
