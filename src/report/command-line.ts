import type { ScenarioOptions } from '../content/scenario/scenario.js';
import { SESSION_OPTIONS } from '../session/options.js';
import { quoteFlag, quoteOperand } from '../system/shell.js';
import { type Block, code, heading, type Presentation } from './document.js';
import { launcher } from './launcher.js';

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

/** A command that runs as printed in the working folder. */
export function commandLine(command: string, options: object): string | null {
  const words = wordsFor(options);
  return words && [launcher(), command, ...words].join(' ');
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

/** Already quoted for a shell. Null if a value is an object, which no command line can hold. */
function wordsFor(options: object): string[] | null {
  const { scenario, scenarios, ...flags } = tellingOptions(options) as Readonly<Record<string, unknown>>;
  const operands = [scenario ?? scenarios ?? []]
    .flat()
    .map((name) => (typeof name === 'string' ? quoteOperand(name) : null));
  const words = [...operands, ...Object.entries(flags).flatMap(([name, value]) => flagWords(name, value))];
  return words.every((word) => word !== null) ? words : null;
}

function flagWords(option: string, value: unknown): (string | null)[] {
  if (value === undefined || value === null || value === false) return [];
  const name = option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  if (value === true) return [`--${name}`];
  const isPatch = PATCHES.includes(option) && typeof value === 'object' && !Array.isArray(value);
  const values = isPatch
    ? Object.entries(value).map(([path, part]) => `${path}=${typeof part === 'string' ? part : JSON.stringify(part)}`)
    : [value].flat();
  return values.map((part) => (['string', 'number'].includes(typeof part) ? quoteFlag(name, String(part)) : null));
}
