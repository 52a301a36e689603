// `list` names the games, bosses, heroes, policies and scenarios that other commands accept.
import { dirname } from 'node:path';
import { commonToBosses, type Edition, editionOf, gameById, gameNamedIn } from '../content/definitions/game.js';
import { variantsOf } from '../content/definitions/variants.js';
import { BOSS, GAME, HERO, POLICY, projectIndex, type ReferenceKind, SCENARIO } from '../content/lookup/ids.js';
import { type FileIndex, filesBesideBoss } from '../content/lookup/shipped.js';
import { type Node, valuesUnder } from '../content/read/node.js';
import { readText } from '../content/read/scalars.js';
import { readYamlFile } from '../content/read/yaml.js';
import { STAMP, type Stamp } from '../session/version.js';

export interface ListedItem {
  readonly id: string;
  readonly about: string;
}

export interface ListedBoss extends ListedItem {
  readonly variants: readonly string[];
}

export interface ListedPolicy extends ListedItem {
  /** The boss that the policy is written for, or null for a general policy. */
  readonly boss: string | null;
}

export interface ListReport extends Stamp {
  readonly games: readonly Edition[];
  readonly bosses: readonly ListedBoss[];
  readonly heroes: readonly ListedItem[];
  readonly policies: readonly ListedPolicy[];
  readonly scenarios: readonly ListedItem[];
}

/** Lists the project's own files and the shipped ones by id. A project's file hides a shipped one with the same id. */
export async function list(): Promise<ListReport> {
  const indexOf = (kind: ReferenceKind): FileIndex => {
    const own = projectIndex(kind, process.cwd());
    return new Map([...own, ...[...kind.index()].filter(([id]) => !own.has(id))]);
  };
  const bosses = indexOf(BOSS);
  return {
    ...STAMP,
    games: [...indexOf(GAME).keys()].map((id) => editionOf(gameById(id))),
    bosses: describe(bosses, (file) => {
      const game = gameNamedIn([file]);
      return { variants: variantsOf([...(game ? commonToBosses(game) : []), file]).map(({ name }) => name) };
    }),
    heroes: describe(indexOf(HERO), () => ({})),
    policies: [
      ...describe(indexOf(POLICY), () => ({ boss: null })),
      ...[...bosses].flatMap(([boss, path]) =>
        describe(filesBesideBoss([dirname(path)], 'policies'), () => ({ boss })),
      ),
    ],
    scenarios: describe(indexOf(SCENARIO), () => ({})),
  };
}

function describe<T>(index: FileIndex, extraFields: (file: Node) => T): (ListedItem & T)[] {
  return [...index].map(([id, path]) => {
    const file = readYamlFile(path, undefined);
    const [about] = valuesUnder([file], 'about');
    return { id, about: about === undefined ? '' : readText(about, 'about'), ...extraFields(file) };
  });
}
