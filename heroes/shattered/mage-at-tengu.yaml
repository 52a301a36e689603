extends: shattered/warrior-at-tengu
name: Mage
about: An estimate of a Mage at Tengu, with the weapon's upgrades in the staff.
class: mage
weapon: mage's staff +4
