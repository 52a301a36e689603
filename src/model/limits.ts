/** Input past these is refused. They keep every value inside its typed array, and every check quick. */
export const LIMITS = {
  stat: 100_000_000,
  /** Growth in the course of a fight stops here, so no hit need be larger. */
  hpInPlay: 1_000_000_000,
  turns: 1_000_000,
  fights: 1_000_000_000_000,
  workers: 256,
  shards: 1_000,
  shardBytes: 500_000_000,
  fileBytes: 1_000_000,
  /** 50 MB, whether a megabyte is counted as 1,000 kB or 1,024. */
  sheetBytes: 50 * 2 ** 20,
  /** Of all the parts of a workbook. */
  unpackedBytes: 1_000_000_000,
  /** The lists and objects in a JSON sheet. */
  jsonContainers: 5_000_000,
  yamlNodes: 100_000,
  nesting: 32,
  extendsDepth: 16,
  mapSide: 128,
  rooms: 64,
  cells: 1_000,
  sweepCells: 10_000,
  phases: 8,
  /** Alive at once, of all kinds. */
  minions: 200,
  abilities: 32,
  /** Telegraphed abilities that are under way at once. */
  telegraphs: 16,
  /** Rules, drops, parameters and the like, in one list. */
  entries: 200,
  /** Named things under one key, where nothing has a lower limit. */
  names: 1_000,
  /** Of one value. A map of the largest size fits. */
  textLength: 20_000,
  /** Of the values that a sweep lists. */
  seriesLength: 100_000,
  conditionLength: 1_000,
  dice: 100,
  rollTerms: 8,
  /** Actions in a row that take no time, before the fight counts as stuck. */
  freeActions: 100,
} as const;
