// The gases that only a hero's items make.
import type { LayerType } from '../../../engine/grid/layer.js';
import { CellFlag } from '../../../engine/grid/terrain.js';
import { refresh } from '../combat/apply-status.js';
import type { Creature } from '../creature.js';
import type { ShatteredFight } from '../fight.js';
import { spreadGas } from '../map/layers.js';
import { Priority } from '../priority.js';
import type { Kit } from './kit.js';
import { KIT_STATUSES } from './statuses.js';

/** Paralytic gas ticks just after the mobs have acted. */
const PARALYTIC_PRIORITY = Priority.Mob - 1;

export const CORROSIVE_GAS: LayerType<ShatteredFight> = {
  name: 'corrosiveGas',
  glyph: ':',
  flag: CellFlag.FirstLayer << 4,
  priority: Priority.Area,
  tick: (fight, gas) => spreadGas(fight, gas, (fight.kit as Kit).corrosiveBox, applyCorrosion),
};

export const PARALYTIC_GAS: LayerType<ShatteredFight> = {
  name: 'paralyticGas',
  glyph: ';',
  flag: CellFlag.FirstLayer << 5,
  priority: PARALYTIC_PRIORITY,
  tick: (fight, gas) => spreadGas(fight, gas, (fight.kit as Kit).paralyticBox, paralyse),
};

/** Gives corrosion. A new dose keeps the greater of the two strengths. */
function applyCorrosion(fight: ShatteredFight, victim: Creature): void {
  const { corrosion } = KIT_STATUSES;
  const before = victim.has(corrosion) ? Math.abs(victim.amountOf(corrosion)) : 0;
  const strength = Math.max(before, (fight.kit as Kit).state.corrosionStrength);
  if (fight.exposureOf(victim, 'corrosion') > 0) fight.effects.afflict(victim, corrosion, -strength);
}

function paralyse(fight: ShatteredFight, victim: Creature): void {
  refresh(fight, victim, 'paralysis', fight.kit?.items.paralyticGas?.turns ?? 0);
}
