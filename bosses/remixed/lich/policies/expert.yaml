about: Rushes the Lich, since the skulls cost more time than they save. It drinks as late as is safe.
extends: brawler
params: { drinkBelow: 26 }
addRules:
  - { use: drink healing, when: hpPct < drinkBelow }
  - { use: shoot, when: distance > 1 }
