import type { Logger } from 'pino';
import { readChoiceOption } from '../session/options.js';
import { type FlagValues, textOf, valueFlag } from './flags.js';

const LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

export const LOG_FLAG = { 'log-level': valueFlag(`JSON logs on stderr: ${LEVELS.join(', ')} (default: silent)`) };

/**
 * Opens the log, which holds what results must not, such as timings and worker counts. pino is not loaded if the log is
 * silent.
 */
export async function openLog(values: FlagValues): Promise<Logger | undefined> {
  const level = readChoiceOption('log-level', textOf(values, 'log-level') ?? 'silent', LEVELS);
  if (level === 'silent') return undefined;
  const { default: pino } = await import('pino');
  const destination = pino.destination({ dest: process.stderr.fd, sync: true });
  // A log that cannot be kept is no reason to lose the run.
  destination.on('error', () => {});
  // GitHub reads "##[" in a job's log as a command. The escape leaves the JSON's value as it is.
  const hooks = { streamWrite: (line: string): string => line.replaceAll('##[', '##\\u005b') };
  return pino({ level, base: null, hooks }, destination);
}

/** Hides the password of any Redis URL, since an error can quote a URL that was given in the wrong place. */
export function withoutPasswords(message: string): string {
  return message.replace(/(rediss?:\/*)[^\s]*@/gi, '$1***@');
}
