import { dirname } from 'node:path';
import { commonToBosses, type Edition, editionOf, gameById, gameNamedIn } from '../content/definitions/game.js';
import { variantsOf } from '../content/definitions/variants.js';
import { BOSS, GAME, HERO, POLICY, projectIndex, type ReferenceKind, SCENARIO } from '../content/lookup/ids.js';
import { beside, type FileIndex } from '../content/lookup/shipped.js';
import { type Node, under } from '../content/read/node.js';
import { readText } from '../content/read/scalars.js';
import { readYamlFile } from '../content/read/yaml.js';
import { STAMP, type Stamp } from '../session/version.js';

export interface Listed {
  readonly id: string;
  readonly about: string;
}

export interface ListedBoss extends Listed {
  readonly variants: readonly string[];
}

export interface ListedPolicy extends Listed {
  /** The boss that it is written for. Null for a general policy. */
  readonly boss: string | null;
}

export interface ListReport extends Stamp {
  readonly games: readonly Edition[];
  readonly bosses: readonly ListedBoss[];
  readonly heroes: readonly Listed[];
  readonly policies: readonly ListedPolicy[];
  readonly scenarios: readonly Listed[];
}

/** The project's own files and all that ships, by the ids that commands take. */
export async function list(): Promise<ListReport> {
  const shelfOf = (kind: ReferenceKind): FileIndex => {
    const own = projectIndex(kind, process.cwd());
    return new Map([...own, ...[...kind.index()].filter(([id]) => !own.has(id))]);
  };
  const bosses = shelfOf(BOSS);
  return {
    ...STAMP,
    games: [...shelfOf(GAME).keys()].map((id) => editionOf(gameById(id))),
    bosses: describe(bosses, (file) => {
      const game = gameNamedIn([file]);
      return { variants: variantsOf([...(game ? commonToBosses(game) : []), file]).map(({ name }) => name) };
    }),
    heroes: describe(shelfOf(HERO), () => ({})),
    policies: [
      ...describe(shelfOf(POLICY), () => ({ boss: null })),
      ...[...bosses].flatMap(([boss, path]) => describe(beside([dirname(path)], 'policies'), () => ({ boss }))),
    ],
    scenarios: describe(shelfOf(SCENARIO), () => ({})),
  };
}

function describe<T>(index: FileIndex, more: (file: Node) => T): (Listed & T)[] {
  return [...index].map(([id, path]) => {
    const file = readYamlFile(path, undefined);
    const [about] = under([file], 'about');
    return { id, about: about === undefined ? '' : readText(about, 'about'), ...more(file) };
  });
}
