export function toJson(report: object): string {
  return `${JSON.stringify(report, null, 2)}\n`;
}

/** Writes JSON without indentation, for a file that only a program reads. */
export function toCompactJson(value: object): string {
  return `${JSON.stringify(value)}\n`;
}
