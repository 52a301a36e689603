// The cloak of shadows, the ethereal chains and the timekeeper's hourglass.
import { Action } from '../../../engine/fight/fight.js';
import type { Time } from '../../../engine/fight/schedule.js';
import { type Cell, Cells } from '../../../engine/grid/grid.js';
import { cellOnLine } from '../../../engine/grid/lines.js';
import { Distance } from '../../../engine/grid/paths.js';
import { CellFlag } from '../../../engine/grid/terrain.js';
import { STATUSES } from '../combat/statuses.js';
import type { Creature } from '../creature.js';
import type { ShatteredFight } from '../fight.js';
import { isAnchored } from '../map/walking.js';
import { ChargedItem } from './charges.js';
import { CLOAK, type Kit } from './kit.js';

const USE_TIME = 1;

export function cloak(fight: ShatteredFight, kit: Kit): Time | Action.Impossible {
  if (kit.state.isCloaked || !kit.charges.spend(ChargedItem.Cloak, 1)) return Action.Impossible;
  kit.state.isCloaked = true;
  fight.timers.start(CLOAK, kit.carried.artifacts.cloak?.turnsPerCharge ?? 1, fight.hero.cell);
  fight.log?.note(fight.hero, 'melts into the shadows');
  return USE_TIME;
}

export function uncloak(_fight: ShatteredFight, kit: Kit): Time | Action.Impossible {
  if (!kit.state.isCloaked) return Action.Impossible;
  kit.uncloak();
  return 0;
}

/** Drags a creature to a cell, for a charge per cell. */
function drag(fight: ShatteredFight, kit: Kit, creature: Creature, to: Cell): Time | Action.Impossible {
  if (to === Cells.None || !kit.charges.spend(ChargedItem.Chains, fight.grid.distance(creature.cell, to)))
    return Action.Impossible;
  fight.log?.note(creature, 'is pulled by the chains');
  kit.reveal();
  fight.place(creature, to);
  return USE_TIME;
}

/** Pulls a mob to the free cell on the line that is nearest to the hero. Walls do not stop the chains. */
export function pull(fight: ShatteredFight, kit: Kit, mob: Creature): Time | Action.Impossible {
  const { grid, hero } = fight;
  for (let steps = 1; steps < mob.range && !isAnchored(fight, mob); steps++) {
    const cell = cellOnLine(grid, hero.cell, mob.cell, steps);
    if (!grid.has(cell, mob.obstacles | CellFlag.Solid)) return drag(fight, kit, mob, cell);
  }
  return Action.Impossible;
}

/** Pulls the hero to the cell nearest to a mob that has something solid beside it, if that gains more than a step. */
export function grapple(fight: ShatteredFight, kit: Kit, mob: Creature): Time | Action.Impossible {
  const { grid, hero } = fight;
  const reach = kit.charges.left(ChargedItem.Chains);
  if (reach < 2 || mob.range <= 2 || hero.has(STATUSES.roots)) return Action.Impossible;
  const steps = fight.paths.measureFrom(hero.cell, CellFlag.None);
  let best: Cell = Cells.None;
  for (let cell = 0, least = mob.range - 1; cell < grid.size; cell++) {
    const gap = grid.distance(cell, mob.cell);
    if (gap >= least || grid.distance(cell, hero.cell) > reach || steps[cell] === Distance.Unreached) continue;
    if (grid.has(cell, CellFlag.NotFree | CellFlag.Solid) || !grid.isNear(cell, CellFlag.Solid)) continue;
    best = cell;
    least = gap;
  }
  return drag(fight, kit, hero, best);
}

/** Starts stasis. `beginHeroTurn` then skips the hero's turns until it ends. */
export function enterStasis(fight: ShatteredFight, kit: Kit): Time | Action.Impossible {
  const { hourglass } = kit.carried.artifacts;
  const spent = Math.min(hourglass?.stasisCharges ?? 0, kit.charges.left(ChargedItem.Hourglass));
  if (hourglass === undefined || spent === 0) return Action.Impossible;
  kit.charges.spend(ChargedItem.Hourglass, spent);
  kit.reveal();
  kit.state.stasisUntil = fight.now + spent * hourglass.stasisTurns;
  fight.makeInvulnerable(fight.hero, spent * hourglass.stasisTurns);
  return USE_TIME;
}

export function freezeTime(fight: ShatteredFight, kit: Kit): Time | Action.Impossible {
  const { state } = kit;
  if (state.isFrozen || !kit.charges.spend(ChargedItem.Hourglass, 1)) return Action.Impossible;
  kit.reveal();
  state.isFrozen = true;
  state.frozenFor = kit.carried.artifacts.hourglass?.freezeTurns ?? 0;
  fight.log?.note(fight.hero, 'freezes time');
  return 0;
}
