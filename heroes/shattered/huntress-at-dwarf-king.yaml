extends: shattered/warrior-at-dwarf-king
name: Huntress
about: An estimate of a Huntress at the Dwarf King, with the bow, and every upgrade in her armor.
class: huntress
weapon: gloves
armor: plate +12
