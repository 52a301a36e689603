import { Action, CellFlag, Cells, defineScript, field, hasLineOfFire, Mode, refresh } from '#script/shattered';

const SCORPIO = {
  params: {
    cripple: field.group({
      chance: field.chance('chance that a hit cripples'),
      turns: field.number('for how long', { max: 1000 }),
    }),
    fleeSteps: field.whole('it flees toward a cell this many steps farther from the hero', { max: 1000 }),
  },
} as const;

export default defineScript(SCORPIO, {
  canAttack: (fight, scorpio) => scorpio.range > 1 && hasLineOfFire(fight, scorpio),

  onHit(fight, scorpio, hero) {
    const { chance, turns } = scorpio.params.cripple;
    if (scorpio.dice.chance(chance)) refresh(fight, hero, 'cripple', turns);
  },

  /** A hunting scorpio never approaches. It backs away from a hero that it sees but cannot shoot. */
  move(fight, scorpio, goal) {
    if (scorpio.mode !== Mode.Hunting) return undefined;
    const cell = scorpio.seesTarget
      ? fight.paths.stepAway(scorpio.cell, goal, scorpio.params.fleeSteps, CellFlag.Occupied)
      : Cells.None;
    return cell === Cells.None ? Action.Impossible : fight.step(scorpio, cell);
  },
});
