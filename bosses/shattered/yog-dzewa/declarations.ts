import { field, type Self } from '#script/shattered';

/** Each phase from the second to the fourth opens with a fist. */
export const enum YogStage {
  Dormant,
  First,
  LastFist = 4,
  Finale,
}

/** The fists are listed in pairs, so the index of a fist's mate differs only in the lowest bit. */
export const FISTS = ['burning', 'soiled', 'rotting', 'rusted', 'bright', 'dark'] as const;
export const FIST_KEYS = ['burningFist', 'soiledFist', 'rottingFist', 'rustedFist', 'brightFist', 'darkFist'] as const;
export const MINION_KEYS = ['larva', 'ripper', 'eye', 'scorpio'] as const;

/** More beams would only cover the same few lines again. */
export const MOST_BEAMS = 64;

const turns = (about: string, min = 0) => field.number(about, { min, max: 10_000 });
const few = (about: string) => field.whole(about, { max: 8 });
const rows = (about: string) => field.list(about, field.roll('a row', 'uniform'));

export const YOG = {
  params: {
    beams: field.group({
      shortest: turns('least actions between volleys'),
      longest: turns('most actions'),
      perMissingHp: field.whole('one more beam for each this much HP lost', { min: 1 }),
      most: field.whole('beams in one volley, at most', { max: MOST_BEAMS }),
      longestWarning: field.whole('they wait for a slow hero, up to this many turns', { min: 1, max: 100 }),
    }),
    summons: field.group({
      shortest: turns('least actions between minions'),
      longest: turns('most actions'),
      fistDelay: turns('more while a fist lives'),
      larvae: few('larvae in the list that it cycles through'),
      spawners: few('demon spawners left alive, each of which replaces a larva'),
      rippers: few('rippers in the list besides'),
      spawnersSendElites: field.flag('spawners send eyes and scorpios, and not rippers'),
    }),
    timers: field.group({
      perDamage: field.chance('taken off both timers, per HP that it loses'),
      perPhase: turns('taken off each wait, per phase after the first'),
      afterFist: turns('both timers are at least this when a fist appears'),
    }),
    fists: field.group({
      every: field.whole('a fist appears each time that it has lost this much HP'),
      mostShare: field.chance('or this share of its max HP, if that is less'),
      order: field.list(
        'the three fists; for the rest, one of each other pair is drawn',
        field.choice('a fist', FISTS),
      ),
      atOnce: field.whole('fists in each phase. A second is the mate of another, so that all six appear', { max: 2 }),
      delay: turns('turns before a fist first acts'),
      shrine: field.whole('nothing can hurt a fist this near to it', { max: 100 }),
      lureRoom: field.whole('the shrine shrinks until the map reaches this far beyond it', { min: 2, max: 100 }),
    }),
    darkening: field.whole("taken off the hero's sight in each of phases 2 to 4", { max: 100 }),
    finale: field.group({
      enabled: field.flag('the last phase hurries its timers'),
      summonTimer: turns('the summon timer as the last phase starts', -10_000),
      mostBeamTimer: turns('the beam timer is capped at this'),
      mostSummonTimer: turns('the summon timer is capped at this'),
    }),
    halls: field.group({
      stripWidth: field.whole('columns of each strip of floor', { min: 1, max: 100 }),
      tops: rows('the first row of each strip'),
      bottoms: rows('the last row of each strip'),
      statues: field.chance('share of the floor that is statues'),
      water: field.chance('share that is water'),
      smoothing: field.whole('passes that round the pools', { max: 100 }),
    }),
  },
  /** `fists` and `minions` are lists stored as the digits of a number, since `state` cannot hold an array. */
  state: { stage: YogStage.Dormant, beamTimer: 0, summonTimer: 0, fists: 0, minions: 0, phaseBegan: 0 },
  counts: ['beamVolleys', 'summons'],
  sources: ['beam'],
  minions: [...MINION_KEYS, ...FIST_KEYS],
} as const;

export type Yog = Self<typeof YOG>;
