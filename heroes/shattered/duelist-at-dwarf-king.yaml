extends: shattered/warrior-at-dwarf-king
name: Duelist
about: An estimate of a Duelist at the Dwarf King, with the Warrior's gear and none of her weapon abilities.
class: duelist
