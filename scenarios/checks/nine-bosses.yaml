about: What this project's own CI holds the nine bosses to.
extends: all-bosses
expect:
  - timeoutRate: ..2%
  # The ninja is left out. Omega's hero has no potions and the ninja has no telegraphs, so careful play gains nothing.
  - order: careful beats brawler
    for:
      - shattered/goo
      - shattered/tengu
      - shattered/dm-300
      - shattered/dwarf-king
      - shattered/yog-dzewa
      - remixed/tengu
      - remixed/lich
      - remixed/shadow-lord
