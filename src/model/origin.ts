/** Where a value was written: a place in a file, or a flag. */
export interface Origin {
  readonly source: string;
  readonly line?: number;
  readonly column?: number;
  /** True if the place is a cell of a sheet, which bossrush never edits. */
  readonly isSheet?: boolean;
  /** The heading of that cell's column. */
  readonly heading?: string;
}

/** Text that is checked against a vocabulary later, so it keeps its place for the error. */
export interface SourceText {
  readonly text: string;
  readonly origin: Origin;
}
