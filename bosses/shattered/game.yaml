title: Shattered Pixel Dungeon
version: v2.5.4
# The hero and policy for a boss that names none.
defaults: { hero: shattered/warrior-at-tengu, policy: careful }
healing: { share: 0.8, bonus: 14, rate: 25% }
regeneration: { turns: 10 }
seal: { turns: 30 }
# Each boss sets its own perDamage.
lockedFloor: { turns: 50, most: 50, perDamage: 1 }
# The next four keys have the values of depth 5.
ooze: { damage: 1, turns: 20 }
burning: { damage: 1-4, turns: 8 }
toxicGas: { damage: 2 }
corrosion: { knee: 4 }
torch: { turns: 250, sight: 6 }
blessedAnkh: { hp: 1/4, turns: 3 }
hero:
  hp: { base: 15, perLevel: 5 }
  accuracy: { base: 9, perLevel: 1 }
  evasion: { base: 4, perLevel: 1 }
heavyGear: { skill: 1.5, time: 1.2, armor: 2 }
