// Two scenarios with rolls and formulas wherever an amount can be one. Each name starts with "zq", as generated ones do.

/** Nobody moves, so this one is compiled with no map. */
export const VARIED_DUEL = {
  game: {
    extends: 'plain',
    stats: { zqPower: 3 },
    damageTypes: ['zqCut', 'zqFire'],
    attack: {
      let: { zqCrit: 'random() < 10%' },
      damage: 'attacker.damage + (zqCrit ? attacker.damage.dice : 0) - defender.armor',
    },
    statuses: {
      zqVenom: { turns: '1d4', stacks: 3, damage: 'maxHp / 60', add: { resistances: { zqFire: '-20%' } } },
      zqFever: { turns: 'zqPower / 2', heal: '1d2', multiply: { damage: 0.7, maxHp: 0.9, speed: 0.7 } },
      zqFrost: { turns: 1, multiply: { speed: 0 } },
    },
  },
  boss: {
    name: 'zqBoss',
    hp: '12d10 + 24',
    damage: { zqCut: '1d6 + 1', zqFire: '1d4 + defender.stacks.zqVenom' },
    attacks: '1 + hpPct / 200',
    speed: 1.1,
    inflicts: 'zqVenom',
    phases: { zqRage: { when: 'hpPct < 50 or turn > 9', damage: { zqFire: '2d4' } } },
  },
  hero: { hp: 160, damage: '4d6kh3', evasion: 5, armor: '0-2', inflicts: 'zqFever', inflictChance: '40%', potions: 1 },
  policy: { rules: [{ use: 'drink healing', when: 'hpPct < 40 and chance(0.5)' }, 'attack'] },
};

export const VARIED = {
  ...VARIED_DUEL,
  boss: {
    ...VARIED_DUEL.boss,
    abilities: {
      zqMend: { heal: '(maxHp - hp) / 4', shield: '1d6', invulnerable: '0-1', cooldown: 'turn' },
      zqBreath: { damage: '2d6 * zqPower', telegraph: '1d2', radius: 1, cooldown: '1d4 + 3', status: 'zqFever' },
      zqCall: { summon: 'zqRat', count: '1d2', cooldown: 6 },
    },
    minions: { zqRat: { hp: '1d4', damage: 'hp', inflicts: 'zqFrost', inflictChance: '20%' } },
  },
  policy: 'novice',
};
