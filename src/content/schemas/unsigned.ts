// Recognises the schema files of bossrush 0.2.0, which carry no checksum. Their text depends on the game that they
// were written for, so the game's names are taken out, and the rest must have one of the known hashes.
import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';

interface OldSchema {
  readonly properties?: Readonly<Record<string, OldSchema>>;
  readonly additionalProperties?: OldSchema;
  readonly examples?: readonly string[];
}

/** One hash for each file in each coded game, and in YAML games with and without statuses and damage types. */
const HASHES = `
  8a72a5556ad2 591de63c426c 2c3190800450 35f9a1439211 60becec15a9e 2c227e5abc6d b71ebe3c8414 ec98cf021f6b
  80d2316d65f1 37bb7780f52f 2ff305b1e8a3 cb9d0e34b0fa 51387ab71668 5ccdf4f9f899 19a802c94c3a f5e4a1ca3fc9
  3955ed177805 fb41ff3b0a18 91c43cbf0f3c 285a8835ebe4 daf5267f52fd 9175e12733ce 80866755cfd8 a1b6409e46b4
  a113c18acd88`
  .trim()
  .split(/\s+/);

const NOT_STATS = ['when', 'invulnerable', 'abilities', 'cycle', 'pick'];
const KEYED_BY_NAMES = ['let', 'add', 'multiply'];

/** `boss` is the boss's schema from the same folder. It lists the stats three times, so an edit of one list shows. */
export function isUnsignedOriginal(schema: unknown, boss: unknown): boolean {
  try {
    return [boss, undefined].some((withStats) => HASHES.includes(unsignedHash(schema, withStats)));
  } catch {
    return false;
  }
}

function unsignedHash(schema: unknown, boss: unknown): string {
  const inPhase = (boss as OldSchema | undefined)?.properties?.phases?.additionalProperties?.properties ?? {};
  const stats = Object.entries(inPhase).filter(([key]) => !NOT_STATS.includes(key));
  const nameLists = [inPhase.inflicts?.examples, inPhase.damageType?.examples];
  const withoutNames = (key: string, value: OldSchema): unknown => {
    if (key === 'properties' && stats.length > 0) {
      const entries = Object.entries(value);
      if (stats.every((stat) => entries.some((entry) => isDeepStrictEqual(entry, stat))))
        return Object.fromEntries(entries.filter(([name]) => !stats.some(([stat]) => stat === name)));
    }
    if (KEYED_BY_NAMES.includes(key))
      return {
        ...value,
        properties: [...new Set(Object.values(value.properties ?? {}).map((each) => JSON.stringify(each)))],
      };
    return key === 'examples' && nameLists.some((names) => isDeepStrictEqual(names, value)) ? [] : value;
  };
  return createHash('sha256').update(JSON.stringify(schema, withoutNames)).digest('hex').slice(0, 12);
}
