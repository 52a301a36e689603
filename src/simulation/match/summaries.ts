// Builds the plain data that a `Simulation` gives about a fight.
import { Blow } from '../../engine/dice/blow.js';
import type { AttackSample, Term } from '../simulation.js';

export function termsOf(entries: Iterable<readonly [string, { readonly about: string }]>): Term[] {
  return [...entries].map(([name, { about }]) => ({ name, about }));
}

export function sampleOf(creature: string, count: number, rollBlow: () => number): AttackSample {
  const hitsByDamage = new Map<number, number>();
  for (let attack = 0; attack < count; attack++) {
    const dealt = rollBlow();
    if (dealt !== Blow.Miss) hitsByDamage.set(dealt, (hitsByDamage.get(dealt) ?? 0) + 1);
  }
  return { creature, hitsByDamage };
}
