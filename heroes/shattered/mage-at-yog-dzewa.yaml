extends: shattered/warrior-at-yog-dzewa
name: Mage
about: An estimate of a Mage at Yog-Dzewa, with the weapon's upgrades in the staff.
class: mage
weapon: mage's staff +8
