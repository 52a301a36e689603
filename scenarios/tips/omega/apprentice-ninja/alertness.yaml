name: Alertness
about: In the arena, the hero is alert, and so loses no action to the surprise.
boss: omega/apprentice-ninja
hero: gladiator
set: { boss.variant: arena }
policy: careful
compare:
  with:
    hero.alertness: true
