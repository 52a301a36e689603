// The script API for Remixed bosses.
import type { Creature } from '../games/remixed/creature.js';
import type { RemixedFight } from '../games/remixed/fight.js';
import { type Declarations, type Self as SelfOf, scriptDefiner } from './script.js';

export { monsterAttack, rollAtHero } from '../games/remixed/combat/attack.js';
export { healAndCure, ignite, poison, STATUSES } from '../games/remixed/combat/statuses.js';
export { Mode } from '../games/remixed/creature.js';
export { ARMED_TRAP, DARKNESS, FIRE, FOLIAGE, REGROWTH, sowGrass, TOXIC_GAS } from '../games/remixed/map/layers.js';
export { Tile, TileFlag } from '../games/remixed/map/terrain.js';
export { stepTime } from '../games/remixed/map/walking.js';
export * from './common.js';
export type { Creature, RemixedFight as Fight };
export type Self<D extends Declarations> = SelfOf<Creature, D>;
export const defineScript = scriptDefiner<RemixedFight, Creature>('remixed');
