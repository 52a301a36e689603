import type { Results } from '../../commands/run.js';
import type { Subject } from '../../session/results/subject.js';

export function bossLabel({ boss, variants }: Pick<Subject, 'boss' | 'variants'>): string {
  return variants.length === 0 ? boss : `${boss} (${variants.join('+')})`;
}

export function titleOf(subject: Subject): string {
  return `${subject.hero} against ${bossLabel(subject)}, playing ${subject.policy}`;
}

/** The rules in force, and what was changed. */
export function conditionsOf({ game, params }: Subject): string {
  const changes = formatValues(params);
  return `${gameLabel(game)}${changes && `, with ${changes}`}.`;
}

export function formatValues(values: Subject['params']): string {
  return Object.entries(values)
    .map(([path, value]) => `${path}=${value}`)
    .join(', ');
}

/** Short names for the results of a matrix, from only the parts in which they differ. */
export function rowLabels(subjects: readonly Subject[]): string[] {
  const parts = [bossLabel, ({ hero }: Subject) => hero, ({ policy }: Subject) => policy];
  const [byBoss, byHero, byPolicy] = parts.map((part) => new Set(subjects.map(part)).size);
  // Each boss with a hero of its own needs no more than its name.
  const pairs = new Set(subjects.map((subject) => `${bossLabel(subject)} ${subject.hero}`)).size;
  const shown = parts.filter((_part, at) => [byBoss > 1, byHero > 1 && pairs > byBoss, byPolicy > 1][at]);
  return subjects.map((subject) => shown.map((part) => part(subject)).join(', '));
}

export function footnoteOf({ version, results }: Results): string {
  const notes = [...new Set(results.flatMap((result) => result.notes))].map((note) => `${note} `);
  return `${notes.join('')}Brackets and ± give 95% intervals. Made by bossrush ${version}.`;
}

export function gameLabel({ title, version }: Subject['game']): string {
  return `${title} ${version}`.trim();
}
