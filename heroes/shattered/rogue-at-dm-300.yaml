extends: shattered/warrior-at-dm-300
name: Rogue
about: An estimate of a Rogue at DM-300, with an ambush weapon and the cloak.
class: rogue
weapon: assassin's blade +5
artifacts: [cloak of shadows +5]
