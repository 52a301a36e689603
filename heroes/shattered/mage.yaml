extends: shattered/warrior
name: Mage
about: An estimate of a Mage at Goo, with the weapon's upgrades in the staff.
class: mage
weapon: mage's staff +2
