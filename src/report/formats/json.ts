export function toJson(report: object): string {
  return `${JSON.stringify(report, null, 2)}\n`;
}

/** For a file that only a program reads. */
export function toCompactJson(value: object): string {
  return `${JSON.stringify(value)}\n`;
}
