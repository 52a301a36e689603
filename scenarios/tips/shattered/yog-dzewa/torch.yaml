name: A torch
about: It has two torches, against one with none.
boss: shattered/yog-dzewa
hero: { extends: underdog-at-yog-dzewa, torches: 0 }
policy: careful
compare:
  with:
    hero.torches: 2
