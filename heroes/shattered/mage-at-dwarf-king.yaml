extends: shattered/warrior-at-dwarf-king
name: Mage
about: An estimate of a Mage at the Dwarf King, with the weapon's upgrades in the staff.
class: mage
weapon: mage's staff +7
