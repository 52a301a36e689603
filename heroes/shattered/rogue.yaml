extends: shattered/warrior
name: Rogue
about: An estimate of a Rogue at Goo, with an ambush weapon and the cloak.
class: rogue
weapon: dirk +2
artifacts: [cloak of shadows +2]
