/** Quotes one word for a POSIX shell. */
export function quoteForShell(word: string): string {
  // zsh expands a word that starts with "=".
  if (/^(?!=)[\w@%+=:,./-]+$/.test(word)) return word;
  // GitHub reads "##[" anywhere in a log as a command, so an empty pair of quotes splits it.
  return `'${word.replaceAll("'", `'\\''`).replaceAll('##[', "##''[")}'`;
}

/** Quotes a path as a command's operand, where a leading dash would start a flag. */
export function quoteOperand(path: string): string {
  return quoteForShell(path.startsWith('-') ? `./${path}` : path);
}

/**
 * Quotes a flag with its value. A value that starts with a dash is joined with "=", or it would pass for the next flag.
 */
export function quoteFlag(name: string, value: string): string {
  return `--${name}${value.startsWith('-') ? '=' : ' '}${quoteForShell(value)}`;
}
