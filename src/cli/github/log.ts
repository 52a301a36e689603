// GitHub's runner reads a job's stdout and stderr for workflow commands: a line that starts with "::", or "##[" anywhere.

export interface Annotation {
  readonly level: 'error' | 'warning';
  readonly message: string;
  readonly title?: string | undefined;
  /** The path from the repository's root. */
  readonly file?: string | undefined;
  readonly line?: number | undefined;
  readonly col?: number | undefined;
}

/** The original `write`, from before `guardLog` wraps it, so that bossrush's own workflow commands get through. */
const writeCommand = process.stderr.write.bind(process.stderr);

/** Annotations go to stderr, so that stdout stays the report and nothing else. */
export function annotate({ level, message, file, line, col, title }: Annotation): void {
  const properties = Object.entries({ file, line, col, title })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`);
  const head = [level, properties.join(',')].filter(Boolean).join(' ');
  writeCommand(`::${head}::${message.replace(/[%\r\n]/g, encodeURIComponent)}\n`);
}

/**
 * Keeps names and messages from users' files from being read as workflow commands. GitHub's own `stop-commands` would
 * not do: it must be in the same stream as the text, where it would spoil JSON. Output into a file does not pass here.
 */
export function guardLog(): void {
  for (const stream of [process.stdout, process.stderr]) {
    const write = stream.write.bind(stream) as (...args: unknown[]) => boolean;
    stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
      const text = typeof chunk === 'string' ? chunk : Buffer.from(chunk).toString();
      const safe = escapeWorkflowCommands(text);
      return write(safe === text ? chunk : safe, ...rest);
    };
  }
}

/** JSON and XML have escapes that keep the value as it is. Other text gains a backslash. */
function escapeWorkflowCommands(text: string): string {
  const bracket = text.startsWith('{') ? '\\u005b' : text.startsWith('<') ? '&#91;' : '\\[';
  return text.replaceAll('##[', `##${bracket}`).replace(/(^|[\r\n])((?:(?![\r\n])[\s\p{Cc}\p{Cf}])*)::/gu, '$1$2\\::');
}
