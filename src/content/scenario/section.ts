import { refuseUnknownKeys } from '../read/keys.js';
import { type Node, under } from '../read/node.js';
import { flagNode, type Scenario } from './scenario.js';

/** A command's own settings: each from the caller's options, or else from the scenario's section of that command's name. */
export function sectionOf<Key extends string>(
  { written }: Scenario,
  command: string,
  options: Readonly<Record<Key, unknown>>,
): Record<Key, Node | undefined> {
  const layers = under(written, command);
  refuseUnknownKeys(layers, Object.keys(options), command);
  const entries = Object.entries(options).map(([key, value]) => [
    key,
    value === undefined ? under(layers, key).at(-1) : flagNode(`--${key}`, value),
  ]);
  return Object.fromEntries(entries);
}
