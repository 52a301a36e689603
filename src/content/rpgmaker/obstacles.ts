// What keeps a troop from being played, and how the user can play on without it.
import { distinct } from '../../model/collections.js';
import type { RpgEnemy } from '../../model/rpgmaker.js';
import { aName } from './data/data-file.js';
import type { DataRow } from './data/shapes.js';
import type { RpgDatabase } from './database.js';
import { eventObstacles } from './events.js';
import { IGNORABLE, type Ignorable } from './keys.js';
import type { BattleReach } from './reach.js';

const MOST_TOLD = 3;

export interface Obstacle {
  readonly kind: Ignorable;
  readonly cause: string;
  /** The path at which a scenario can replace the formula. */
  readonly path?: string;
}

/** What results say once `ignore` has left something out. */
export const IGNORED_NOTES: Readonly<Record<Ignorable, string>> = {
  events: 'Events that change a battle were left out, as "ignore" asks.',
  formulas: 'Formulas that bossrush cannot play count as 0, as "ignore" asks.',
  timeProgress: 'The game\'s time-progress battles were played turn by turn, as "ignore" asks.',
};

export function obstaclesOf(
  database: RpgDatabase,
  troop: DataRow<'troops'>,
  enemies: readonly RpgEnemy[],
  reach: BattleReach,
): Obstacle[] {
  const usables = [...reach.usable];
  const formulas = usables.flatMap(({ row, path }): Obstacle[] => {
    const fault = database.formulaFault(row);
    const cause = `The formula of "${row.name}" is not supported, since ${aName(fault ?? '')}.`;
    return fault === undefined ? [] : [{ kind: 'formulas', cause, path: `${path}.formula` }];
  });
  const rows = usables.map(({ row }) => row);
  const timeProgress: Obstacle = { kind: 'timeProgress', cause: 'The game uses a time-progress battle system.' };
  return [
    ...(database.project.system.battleSystem ? [timeProgress] : []),
    ...formulas,
    ...eventObstacles(database, troop, enemies, rows).map((cause): Obstacle => ({ kind: 'events', cause })),
  ];
}

/** The advice repeats what is `ignored` already, since a flag replaces the scenario's list. */
export function explainObstacles(obstacles: readonly Obstacle[], ignored: readonly Ignorable[]): string {
  const causes = distinct(obstacles.map(({ cause }) => cause));
  const kinds = IGNORABLE.filter((kind) => ignored.includes(kind) || obstacles.some((each) => each.kind === kind));
  const path = obstacles.find((obstacle) => obstacle.path)?.path;
  return [
    ...causes.slice(0, MOST_TOLD),
    causes.length > MOST_TOLD && `These are ${MOST_TOLD} of ${causes.length} causes.`,
    path && `Setting ${path} replaces a formula.`,
    `To play on without what is missing, add "ignore: [${kinds.join(', ')}]" or --ignore ${kinds.join(',')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
