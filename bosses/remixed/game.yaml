title: Remixed Dungeon
version: 32.3.alpha.19
# The hero and policy for a boss that names none.
defaults: { hero: remixed/warrior-at-tengu, policy: careful }
# Each boss sets its own depth, and any limit that its level puts on sight.
depth: 1
heroSight: 8
unreachableCells: 0
# These values are for the Normal difficulty.
difficultyFactor: 1.5
monsterLevel: 1
heroSkill: 1
rangedAccuracy: 2
# The slowness is 1.1 to the power of 7.
slowness: 1.9487171
regeneration: { turns: 10 }
levels: { enabled: true, baseCost: 5, costPerLevel: 5, costGrowth: 1.3, champion: 5 }
champions: { earthHp: 4, earthRegeneration: 1.2, fireAccuracy: 1.4, fireDelay: 3, waterEvasion: 1.2, airHaste: 1.1 }
hero: { hpPerLevel: 5, accuracy: 10, evasion: 5 }
heavyGear: { skill: 1.5, delay: 1.2, walk: 1.3 }

# Every boss of this game has these variants.
variants:
  easy:
    about: The Easy difficulty.
    game: { difficultyFactor: 1, heroSkill: 1.2 }
  normal:
    about: The Normal difficulty, which is the default.
  expert:
    about: The Expert difficulty.
    game: { difficultyFactor: 2, monsterLevel: 1-2 }
