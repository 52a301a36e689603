extends: shattered/warrior-at-dwarf-king
name: Rogue
about: An estimate of a Rogue at the Dwarf King, with an ambush weapon and the cloak.
class: rogue
weapon: assassin's blade +7
artifacts: [cloak of shadows +7]
