/** One word for a POSIX shell. */
export function quoteForShell(word: string): string {
  // zsh expands a word that starts with "=".
  if (/^(?!=)[\w@%+=:,./-]+$/.test(word)) return word;
  // GitHub reads "##[" anywhere in a log as an order, so two quotes part it.
  return `'${word.replaceAll("'", `'\\''`).replaceAll('##[', "##''[")}'`;
}

/** A path as a command's operand, where a leading dash would start a flag. */
export function quoteOperand(path: string): string {
  return quoteForShell(path.startsWith('-') ? `./${path}` : path);
}

/** A flag with its value. A value that starts with a dash would pass for the next flag if it stood alone. */
export function quoteFlag(name: string, value: string): string {
  return `--${name}${value.startsWith('-') ? '=' : ' '}${quoteForShell(value)}`;
}
