// The script API for Omega bosses.
import type { OmegaFight } from '../games/omega/fight.js';
import type { Fighter } from '../games/omega/fighter.js';
import { scriptDefiner } from './script.js';

export { Mood } from '../games/omega/fighter.js';
export * from './common.js';
export type { Fighter as Creature, OmegaFight as Fight };
export const defineScript = scriptDefiner<OmegaFight, Fighter>('omega');
