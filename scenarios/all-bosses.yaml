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
# The long fights cost up to 40 times what Goo's does.
fights: 3000
fightsFor:
  shattered/goo: 500000
  remixed/tengu: 20000
  omega/apprentice-ninja: 20000
