import { SESSION_OPTIONS } from '../analysis/options.js';
import type { ScenarioOptions } from '../content/scenario.js';
import { type Block, code, heading, type Presentation } from './document.js';

/** These change no result, or would change files again. */
const LEFT_OUT = [...SESSION_OPTIONS, 'write'];
const PATCHES = ['set', 'with', 'target'];

/** The words that name the same scenario on a command line. Null where part of it was an object in a program. */
export function scenarioWords({ scenario, boss, hero, policy, set }: ScenarioOptions): string[] | null {
  return wordsFor({ scenario, boss, hero, policy, set });
}

/** The options that a report depends on. The others can hold a password. */
export function tellingOptions(options: object): object {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !LEFT_OUT.includes(name)));
}

export function commandLine(command: string, options: object): string | null {
  const words = wordsFor(options);
  return words && ['bossrush', command, ...words].join(' ');
}

/** Ends a page with the command that makes it again. */
export function withCommand(presentation: Presentation, command: string, options: object): Presentation {
  const line = commandLine(command, options);
  const ending: Block[] = line === null ? [] : [heading(2, 'To reproduce this'), code([line])];
  return {
    ...presentation,
    document: (medium) => [...presentation.document(medium), ...(medium === 'page' ? ending : [])],
  };
}

function wordsFor(options: object): string[] | null {
  const { scenario, ...flags } = tellingOptions(options) as Readonly<Record<string, unknown>>;
  const given = Object.entries<unknown>(flags).filter(([, value]) => value !== undefined && value !== false);
  const words = given.flatMap(([name, value]) => {
    if (value === true) return [`--${name}`];
    const isPatch = PATCHES.includes(name) && typeof value === 'object' && !Array.isArray(value);
    const values = isPatch
      ? Object.entries(value as object).map(
          ([path, part]) => `${path}=${typeof part === 'string' ? part : JSON.stringify(part)}`,
        )
      : [value].flat();
    return values.flatMap((part) => [`--${name}`, typeof part === 'number' ? String(part) : part]);
  });
  const all = [...[scenario ?? []].flat(), ...words];
  return all.every((word) => typeof word === 'string') ? all.map(quoteForShell) : null;
}

export function quoteForShell(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
