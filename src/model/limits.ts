/**
 * The limits past which input is refused. The limits keep every value inside its typed array, and every check quick.
 */
export const LIMITS = {
  stat: 100_000_000,
  /** HP, stats and amounts in a YAML game, where a float holds every whole number exactly. */
  amount: 1e15,
  /** HP that grows during a fight stops here, so no hit need be larger. */
  hpInPlay: 1_000_000_000,
  turns: 1_000_000,
  fights: 1_000_000_000_000,
  workers: 256,
  shards: 1_000,
  shardBytes: 500_000_000,
  fileBytes: 1_000_000,
  /** 50 MB, whether a megabyte is counted as 1,000 kB or 1,024. */
  sheetBytes: 50 * 2 ** 20,
  /** The unpacked size of all the parts of a workbook. */
  unpackedBytes: 1_000_000_000,
  /** The lists and objects in a JSON sheet. */
  jsonContainers: 5_000_000,
  yamlNodes: 100_000,
  nesting: 32,
  extendsDepth: 16,
  mapSide: 128,
  rooms: 64,
  /** The matchups of a scenario, and the rows that are kept from a sheet. */
  matchups: 1_000,
  /** The matchups of an RPG Maker project, whose editor allows 9,999 troops. */
  troopMatchups: 30_000,
  sweepCells: 10_000,
  /** The cells of a sweep over an RPG Maker project. */
  troopSweepCells: 50_000,
  phases: 8,
  /** The minions of all kinds that are alive at once. */
  minions: 200,
  members: 24,
  /** The enemies that one fight starts with. */
  enemies: 500,
  stages: 500,
  /** The fights in a row that one stage can have. */
  stageFights: 1_000,
  /** Triggers that are set off by each other, one inside the next. */
  triggerDepth: 16,
  abilities: 32,
  /** Rules, drops, parameters and the like, in one list. */
  entries: 200,
  /** Named entries under one key, where no lower limit applies. */
  names: 1_000,
  /** The characters in one value. A map of the largest size fits. */
  textLength: 20_000,
  /** The characters in the list of values that a sweep is given. */
  seriesLength: 100_000,
  conditionLength: 1_000,
  dice: 100,
  rollTerms: 16,
  /** Actions in a row that take no time, before the fight counts as stuck. */
  freeActions: 100,
} as const;
