import { field, type Self } from '#script/shattered';

export const enum KingStage {
  Duel = 1,
  Waves,
  LastStand,
}

export const enum Trick {
  None,
  Link,
  Swap,
}

/** The King's minions, which the game calls his subjects. An elite is a monk or a warlock, at even odds. */
const SUBJECTS = ['ghoul', 'monk', 'warlock', 'golem', 'elite'] as const;
export type SubjectName = (typeof SUBJECTS)[number];

const delay = (about: string) => field.whole(`${about}: it arrives one turn sooner than this`, { min: 1, max: 100 });

const WAVE = {
  batches: field.list('what he summons, batch by batch', field.list('a batch', field.choice('a subject', SUBJECTS))),
  every: field.pace('turns after each batch'),
  delay: delay('ticks of each summons'),
};
const LATER_WAVE = field.group({
  shield: field.whole('it starts at this much shield, or once the earlier waves are all dead'),
  ...WAVE,
});

export const KING = {
  params: {
    summons: field.group({
      enabled: field.flag('he summons in the first and last phases', true),
      cooldown: field.roll('actions between summons, in the first phase', 'triangular'),
      delay: delay('ticks of a summons'),
      eliteEvery: field.whole('one in this many is a monk or a warlock; 0 for none'),
      golemEvery: field.whole('one in this many is a golem; 0 for none'),
      lastPhaseFrom: field.whole('where that count starts again in the last phase'),
      blockedDamage: field.roll(
        'damage to whoever stands on the pedestal, if there is no room beside it',
        'triangular',
      ),
    }),
    tricks: field.group({
      links: field.flag('he can link his life to a subject', true),
      swaps: field.flag('he can put a subject between himself and the hero', true),
      cooldown: field.roll('actions between a life link or a swap and the next', 'triangular'),
      repeat: field.chance('chance to pick the same again'),
      linkTurns: field.number('how long a life link lasts', { max: 10_000 }),
      linkFallsBack: field.flag('a pick that fails is changed or drawn again, and not kept until it can be used'),
    }),
    timers: field.group({
      perDamage: field.chance('taken off both cooldowns, per HP that he loses'),
      countLastTurn: field.flag('the action on which a cooldown fires counts toward the next'),
    }),
    retreatHp: field.whole('at this HP he retreats to the throne, behind a shield of his max HP', { min: 1 }),
    waves: field.group({ first: field.group(WAVE), second: LATER_WAVE, third: LATER_WAVE }),
    defersDamage: field.flag('in the last phase, damage goes into a pool that drains over time', true),
  },
  /**
   * During the waves, `wave`, `batch` and `summoned` say how far they have got. In the other stages, `summoned` numbers
   * his summons.
   */
  state: {
    stage: KingStage.Duel,
    throne: 0,
    firstPedestal: 0,
    pedestalsEnd: 0,
    summonTimer: 0,
    trickTimer: 0,
    trick: Trick.None,
    isTrickOwed: false,
    summoned: 0,
    wave: 0,
    batch: 0,
    inBatch: 0,
    fallen: 0,
  },
  counts: ['summons', 'lifeLinks', 'teleports'],
  sources: ['blockedSummon'],
  minions: ['ghoul', 'monk', 'warlock', 'golem'],
} as const;

export type King = Self<typeof KING>;
