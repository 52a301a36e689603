// What the bright and the dark fist share: a damaging zap with no timer, and one teleport at half HP.
import {
  type Behaviour,
  Blow,
  CellFlag,
  Cells,
  Distance,
  type Fight,
  field,
  Mode,
  rollMagic,
  type Self,
  type Slot,
} from '#script/shattered';
import { FIST, fistBehaviour, ZAP } from './fist.js';

export const ZAP_DAMAGE = { ...ZAP, damage: field.roll('damage, if a magic roll lands', 'triangular') };

export const ELUSIVE = {
  ...FIST,
  state: { ...FIST.state, isFleeing: false },
  params: {
    zap: field.group(ZAP_DAMAGE),
    fleesAt: field.chance('a hit that takes it below this share of max HP stops there, and it teleports'),
  },
} as const;

type Elusive = Self<typeof ELUSIVE>;

interface ElusiveRules<S> {
  source(self: S): Slot;
  onZapped(fight: Fight, self: S): void;
  /** Calls `teleport`, before or after the fist's effect on the hero's sight. */
  flee(fight: Fight, self: S): void;
}

/** Moves a fist to a free cell out of the hero's sight, from which a path leads to the shrine. */
export function teleport(fight: Fight, fist: Elusive): void {
  const { grid, picker, hero } = fight;
  const steps = fight.paths.measureFrom(fight.boss.cell, CellFlag.None);
  for (let cell = 0; cell < grid.size; cell++)
    if (steps[cell] !== Distance.Unreached && grid.isFree(cell) && !fight.sees(hero, cell)) picker.add(cell);
  const cell = picker.draw(fist.dice);
  fight.log?.note(fist, 'teleports');
  if (cell !== Cells.None) fight.place(fist, cell);
  fist.mode = Mode.Wandering;
  fist.isRevealed = false;
}

export function elusiveBehaviour<S extends Elusive>({ source, onZapped, flee }: ElusiveRules<S>): Behaviour<S> {
  return {
    ...fistBehaviour<S>({
      zap(fight, fist) {
        const dealt = rollMagic(fight, fist, fight.hero, fist.params.zap.damage);
        if (dealt === Blow.Miss) return;
        fight.damageByMagic(fight.hero, dealt, source(fist), fist);
        onZapped(fight, fist);
      },
    }),

    /** A hit that kills the fist, or leaves it exactly at the limit, is not cut short and causes no teleport. */
    hpFloor(_fight, fist, amount) {
      const limit = Math.floor(fist.maxHp * fist.params.fleesAt);
      fist.state.isFleeing = fist.hp > limit && fist.hp - amount < limit && amount < fist.hp;
      return fist.state.isFleeing ? limit : 0;
    },

    onDamaged(fight, fist) {
      if (fist.state.isFleeing) flee(fight, fist);
    },
  };
}
