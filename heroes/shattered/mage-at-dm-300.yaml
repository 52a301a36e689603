extends: shattered/warrior-at-dm-300
name: Mage
about: An estimate of a Mage at DM-300, with the weapon's upgrades in the staff.
class: mage
weapon: mage's staff +5
