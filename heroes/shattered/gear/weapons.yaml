# Least damage is tier + level. Most damage is max + maxPerLevel × level.
worn shortsword: { tier: 1, max: 10, maxPerLevel: 2 }
mage's staff: { tier: 1, max: 6, maxPerLevel: 2, holdsWand: true }
dagger: { tier: 1, max: 8, maxPerLevel: 2, ambush: 0.75 }
gloves: { tier: 1, max: 5, maxPerLevel: 1, delay: 0.5 }
rapier: { tier: 1, max: 8, maxPerLevel: 2, block: 1 }
shortsword: { tier: 2, max: 15, maxPerLevel: 3 }
hand axe: { tier: 2, max: 12, maxPerLevel: 3, accuracy: 1.32 }
spear: { tier: 2, max: 20, maxPerLevel: 4, delay: 1.5, reach: 2 }
quarterstaff: { tier: 2, max: 12, maxPerLevel: 3, block: 2 }
dirk: { tier: 2, max: 12, maxPerLevel: 3, ambush: 0.67 }
sword: { tier: 3, max: 20, maxPerLevel: 4 }
mace: { tier: 3, max: 16, maxPerLevel: 4, accuracy: 1.28 }
scimitar: { tier: 3, max: 16, maxPerLevel: 4, delay: 0.8 }
sai: { tier: 3, max: 10, maxPerLevel: 2, delay: 0.5 }
whip: { tier: 3, max: 15, maxPerLevel: 3, reach: 3 }
round shield: { tier: 3, max: 12, maxPerLevel: 2, block: 4, blockPerLevel: 1 }
longsword: { tier: 4, max: 25, maxPerLevel: 5 }
battle axe: { tier: 4, max: 20, maxPerLevel: 5, accuracy: 1.24 }
flail: { tier: 4, max: 35, maxPerLevel: 8, accuracy: 0.8, surprises: false }
assassin's blade: { tier: 4, max: 20, maxPerLevel: 5, ambush: 0.5 }
greatsword: { tier: 5, max: 30, maxPerLevel: 6 }
war hammer: { tier: 5, max: 24, maxPerLevel: 6, accuracy: 1.2 }
glaive: { tier: 5, max: 40, maxPerLevel: 8, delay: 1.5, reach: 2 }
greataxe: { tier: 5, max: 45, maxPerLevel: 6, extraStrength: 2 }
greatshield: { tier: 5, max: 18, maxPerLevel: 4, block: 6, blockPerLevel: 2 }
