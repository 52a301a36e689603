/** Where a value was written: a place in a file, or a flag. */
export interface Origin {
  readonly source: string;
  readonly line?: number;
  readonly column?: number;
  /** The place is a cell of a game's own data, which bossrush only ever reads. */
  readonly isSheet?: boolean;
  /** Its column's name there. */
  readonly heading?: string;
}

/** Text that is checked against a vocabulary later, so it keeps its place for the error. */
export interface SourceText {
  readonly text: string;
  readonly origin: Origin;
}
