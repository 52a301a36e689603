name: Poison
about: In the arena, the hero hands over a poisoned ration, the game's one way to poison a monster. Only a hungry one eats it, and the ninja is not.
boss: omega/apprentice-ninja
hero: gladiator
set: { boss.variant: arena }
policy:
  extends: careful
  addRules:
    - give poisoned ration
compare:
  with:
    hero.items.poisonedRation: 1
