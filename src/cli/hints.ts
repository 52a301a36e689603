// The layers below suggest commands as "bossrush show" and the like. Only the command line knows how bossrush is
// started here and what it was asked, so it completes them.

import { commandLine } from '../report/command-line.js';
import { launcher } from '../report/launcher.js';
import { type FlagValues, scenarioOptions, textOf } from './flags.js';

const FAILED_FIGHT = /"bossrush replay" with --seed (\d+) --fight (\d+)/;
/** The hint for when the command names no single scenario, since a bare `show` would only ask for one. */
const SHOW_ANY = '"bossrush show" with a scenario\'s name';

export function withLauncher(message: string): string {
  return message.replace(/(?<=")bossrush(?= [a-z]+[ "])/g, () => launcher());
}

/** Rewrites an error's message so that each command it suggests is ready to paste, and returns the error. */
export function withFullCommands(error: unknown, command: string, values: FlagValues): unknown {
  if (error instanceof Error) error.message = withLauncher(withOperands(error, command, values));
  return error;
}

function withOperands({ message }: Error, command: string, values: FlagValues): string {
  const options = scenarioOptions(values);
  const scenario = options.scenario ?? textOf(values, 'subject');
  if (scenario === undefined && options.boss === undefined) return message.replace('"bossrush show"', SHOW_ANY);
  // The path at fault is often in --set, so "show" goes without it.
  const show = (): string => `"${commandLine('show', { ...options, scenario, set: undefined })}"`;
  const replay = (_: string, seed: string, fight: string): string =>
    `"${commandLine('replay', { ...options, seed, fight })}"`;
  const shown = message.replace('"bossrush show"', show);
  // The other commands change the fight as they go, so their flags do not name the one that failed.
  return command === 'run' ? shown.replace(FAILED_FIGHT, replay) : shown;
}
