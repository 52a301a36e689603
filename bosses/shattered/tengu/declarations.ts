import { field, type Self } from '#script/shattered';

export const enum TenguStage {
  Cell = 1,
  Pause,
  Arena,
}

export const ABILITIES = ['bomb', 'shocker', 'flames'] as const;
const abilities = (about: string) => field.list(about, field.choice('an ability', ABILITIES));
const small = (about: string, min = 0) => field.whole(about, { min, max: 1000 });
const enabled = field.flag('if not, he makes an ordinary action when its turn comes', true);
const time = (about: string) => field.number(about, { max: 100 });

export const TENGU = {
  params: {
    shurikens: field.flag('he attacks from afar, and not only at distance 1'),
    pointBlank: field.factor('multiplies his accuracy at distance 1'),
    brackets: field.group({
      count: small('his max HP is split into this many, and he jumps on entering each', 1),
      snap: field.flag('a hit stops at the next bracket, where he jumps, and cannot go on into it'),
    }),
    pause: field.group({
      at: field.chance('share of max HP at which the first phase ends'),
      skipped: field.flag('the second phase starts at once'),
    }),
    jump: field.group({
      tries: small('cells drawn before he gives up and stays'),
      inCell: field.number('first phase: he lands more than this far from the hero, in a straight line'),
      nearest: small('second phase: least distance from the hero'),
      farthest: small('second phase: greatest distance from the hero'),
      leastMove: small('second phase: least distance from where he was'),
      levelCells: field.whole('second phase: cells of the whole level, which the draws are from', { min: 1 }),
    }),
    traps: field.group({
      firstDensity: field.chance('share of cells with a trap, at full HP'),
      lastDensity: field.chance('the same, as the phase ends'),
      shownFor: time('turns before they fade'),
      damage: field.roll('damage of a dart, before armor', 'triangular'),
      poison: small('turns of poison from a dart'),
    }),
    quota: field.group({
      first: small('abilities that he owes as the second phase starts'),
      perJump: small('added to that by each jump'),
      extraAfter: small('each jump after this many adds one more'),
      mostJumps: small('jumps after this many add nothing'),
    }),
    pace: field.group({
      first: small('his first ability comes on this action', 1),
      gap: field.roll('ordinary actions between abilities', 'uniform'),
      time: time('turns that an ability takes'),
      hurried: field.group({ debt: small('from this many abilities owed'), gap: small('the gap is at most this') }),
      rushed: field.group({
        debt: small('from this many abilities owed'),
        gap: small('the gap is at most this'),
        time: time('and an ability takes this long'),
      }),
    }),
    order: field.group({
      first: abilities('his first abilities, in order'),
      later: abilities('those that he draws from after that'),
      repeat: field.chance('chance to keep a draw that repeats the last'),
      freeFlames: field.flag('flames come free with each bomb and shocker'),
    }),
    bomb: field.group({
      enabled,
      fuse: time('turns until it explodes'),
      damage: field.roll('damage within two steps, before armor', 'triangular'),
      clearance: small('it lands at least this far from him'),
    }),
    shocker: field.group({
      enabled,
      damage: field.whole('damage of a spark'),
      clearance: small('it lands at least this far from him and from other shockers'),
      sparksCentre: field.flag('its own cell sparks every turn'),
    }),
    flames: field.group({
      enabled,
      ignitesEvery: small('a wave ignites on its first turn, and again after this many', 1),
      burnsFor: field.optional(small('ticks of burning, in place of game.burning.turns', 1)),
    }),
  },
  state: { stage: TenguStage.Cell, lullFrom: 0, jumps: 0, used: 0, countdown: 0, lastAbility: -1 },
  counts: ['jumpsPhase1', 'jumpsPhase2', 'trapsTriggered', 'bombs', 'shockers', 'fires'],
  sources: ['dartTrap', 'bomb', 'shocker'],
} as const;

export type Tengu = Self<typeof TENGU>;
