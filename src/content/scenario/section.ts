import { refuseUnknownKeys } from '../read/keys.js';
import { type Node, valuesUnder } from '../read/node.js';
import { SECTION_KEYS } from './command-keys.js';
import { flagNode, type Scenario } from './scenario.js';

type SectionKey<Command extends keyof typeof SECTION_KEYS> = keyof (typeof SECTION_KEYS)[Command];

/** Returns a command's settings. Each comes from the caller's options, or else from the scenario's section for the command. */
export function sectionOf<Command extends keyof typeof SECTION_KEYS>(
  { written }: Scenario,
  command: Command,
  options: Readonly<Record<SectionKey<Command>, unknown>>,
): Record<SectionKey<Command>, Node | undefined> {
  const layers = valuesUnder(written, command);
  refuseUnknownKeys(layers, Object.keys(SECTION_KEYS[command]), command);
  const entries = Object.entries(options).map(([key, value]) => [
    key,
    value === undefined ? valuesUnder(layers, key).at(-1) : flagNode(`--${key}`, value),
  ]);
  return Object.fromEntries(entries);
}
