about: The nine bosses, each against its typical hero, played carelessly and carefully.
boss:
  - shattered/goo
  - shattered/tengu
  - shattered/dm-300
  - shattered/dwarf-king
  - shattered/yog-dzewa
  - remixed/tengu
  - remixed/lich
  - remixed/shadow-lord
  - omega/apprentice-ninja
policy: [brawler, careful]
# A fight against the slower bosses costs up to 40 times as much as one against Goo, so those bosses get fewer fights.
fights: 3000
fightsFor:
  shattered/goo: 500000
  remixed/tengu: 20000
  omega/apprentice-ninja: 20000
