import { expect } from 'vitest';
import { replayOf } from './figures.js';

/** Returns an encounter of the plain game, in which nobody misses, and nobody deals damage unless the parts say so. */
export function encounter({ game = {}, party, enemies, ...rest }) {
  const filled = (side) =>
    side && Object.fromEntries(Object.entries<object>(side).map(([key, own]) => [key, { hp: 100, damage: 0, ...own }]));
  const sides = Object.entries({ party: filled(party), enemies: filled(enemies) }).filter(
    ([, side]) => side !== undefined,
  );
  return { game: { extends: 'plain', ...game }, ...Object.fromEntries(sides), maxTurns: 1, ...rest };
}

/** Plays one fight, and returns its rounds. Each has its events, and everyone's HP and resources by name at its end. */
export async function roundsOf(scenario, index = 0) {
  const { log, error } = await replayOf(scenario, index);
  expect(error).toBeUndefined();
  const byName = (creatures, read) => Object.fromEntries(creatures.map((creature) => [creature.name, read(creature)]));
  return log.slice(1).map(({ events, creatures, stage }) => ({
    events,
    stage,
    hp: byName(creatures, ({ hp }) => hp),
    resources: byName(creatures, ({ resources }) => resources),
    statuses: byName(creatures, ({ statuses }) => statuses),
  }));
}

export async function hpAfter(parts) {
  return (await roundsOf(encounter(parts))).at(-1).hp;
}
