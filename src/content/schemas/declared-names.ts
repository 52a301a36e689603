// Finds the names that files add to bossrush's own keys: the stats of games, `params`, and the params of scripts.
// A file that cannot be read adds nothing, since reporting its errors is the job of `validate`.

import { type Dirent, existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { DeclaredGame } from '../../games/game.js';
import { loadGame } from '../../games/registry.js';
import { collectErrors } from '../../model/errors.js';
import type { Fields } from '../../model/fields.js';
import { findName } from '../../model/suggest.js';
import { loadScript } from '../../script/script.js';
import { type GameSource, gameAt, gameById, gameNamedIn, gameSpecOf } from '../definitions/game.js';
import { scriptUrlOf } from '../definitions/monster.js';
import { isEncounter, withGameShortcuts } from '../encounter/keys.js';
import { BOSS } from '../lookup/ids.js';
import { filesBesideBoss, generalPolicies, shippedBosses, shippedGames, shippedScenarios } from '../lookup/shipped.js';
import { fileOf } from '../lookup/source.js';
import { readTextFile } from '../read/files.js';
import { entriesOf, itemsOf, type Node, valuesUnder } from '../read/node.js';
import { readYamlFile } from '../read/yaml.js';
import { type FileKind, fileKindAt } from '../scenario/project-files.js';
import { flagNode } from '../scenario/scenario.js';

const DEEPEST = 6;
const YAML_FILE = /\.ya?ml$/i;
const PART_UNDER_KEY: Readonly<Record<string, FileKind>> = {
  boss: 'boss',
  variants: 'boss',
  enemies: 'boss',
  monsters: 'boss',
  pick: 'boss',
  policy: 'policy',
  game: 'game',
};

export interface DeclaredNames {
  readonly games: readonly DeclaredGame[];
  /** The params of each script, with its path as the boss wrote it. */
  readonly scripts: readonly { readonly written: string; readonly params: Fields }[];
  readonly bossParams: readonly string[];
  readonly policyParams: readonly string[];
}

export interface ProjectNames {
  /** The names that the project's files declare or use. An editor offers these. */
  readonly own: DeclaredNames;
  /** The project's names, followed by all that ship. An editor accepts these. */
  readonly all: DeclaredNames;
}

/** Searches every YAML file of a project, the files that those name, and all that ships. */
export async function namesDeclaredIn(project: string): Promise<ProjectNames> {
  const search = new NameSearch();
  for (const file of yamlFilesUnder(project, DEEPEST)) await search.addFile(file);
  if (search.names().games.length === 0) await search.addGame(gameById('plain'), []);
  const own = search.names();
  for (const id of shippedGames().keys()) await search.addGame(gameById(id), []);
  const bosses = [...shippedBosses().values()];
  const policies = [
    ...generalPolicies().values(),
    ...bosses.flatMap((file) => [...filesBesideBoss([dirname(file)], 'policies').values()]),
  ];
  const shipped = { boss: bosses, policy: policies, scenario: [...shippedScenarios().values()] };
  for (const part of ['boss', 'policy', 'scenario'] as const)
    for (const file of shipped[part].filter(mayDeclareNames)) await search.add(readYamlFile(file, undefined), part);
  return { own, all: search.names() };
}

/** Spares the parsing of most shipped files, which spell their keys in the usual way. */
function mayDeclareNames(file: string): boolean {
  return /\b(params|script|stats|statuses|damageTypes|rolls):/.test(readTextFile(file, undefined));
}

class NameSearch {
  private readonly files = new Set<string>();
  private readonly games = new Map<string, DeclaredGame>();
  private readonly scripts: DeclaredNames['scripts'][number][] = [];
  private readonly params = { boss: new Set<string>(), policy: new Set<string>() };

  names(): DeclaredNames {
    const { games, scripts, params } = this;
    return {
      games: [...games.values()],
      scripts: [...scripts],
      bossParams: [...params.boss].sort(),
      policyParams: [...params.policy].sort(),
    };
  }

  async addFile(file: string): Promise<void> {
    if (this.files.has(file) || !YAML_FILE.test(file)) return;
    this.files.add(file);
    await ignoringFaults(async () => {
      const { part, layers } = kindAndLayersOf(file);
      if (part === 'game') await ignoringFaults(() => this.addGame(gameAt(flagNode(file, file)), []));
      for (const layer of layers) await this.add(layer, part);
    });
  }

  async addGame(source: GameSource, patches: readonly Node[]): Promise<void> {
    const spec = gameSpecOf(source, patches);
    const key = JSON.stringify(spec);
    if (!this.games.has(key)) this.games.set(key, await loadGame(spec));
  }

  /** Searches a value at every depth. `part` is the kind of definition that holds the value. */
  async add(node: Node, part: FileKind): Promise<void> {
    if (node.kind === 'scalar') {
      const file = YAML_FILE.test(node.text) && resolve(node.folder, node.text);
      if (file && existsSync(file)) await this.addFile(file);
    } else if (node.kind === 'list') {
      for (const item of node.items) await this.add(item, part);
    } else {
      const patches = part === 'scenario' ? withGameShortcuts([node]) : [node];
      // A patch that names no game changes the boss's. Only a YAML game can gain names, so `plain` stands in.
      if (valuesUnder(patches, 'game').length > 0)
        await ignoringFaults(() => this.addGame(gameNamedIn([node]) ?? gameById('plain'), patches));
      if (part === 'boss') await ignoringFaults(() => this.addScript(node));
      if (part === 'boss' || part === 'policy')
        for (const { key } of entriesOf(valuesUnder([node], 'params')))
          if (/^[a-z]\w*$/i.test(key)) this.params[part].add(key);
      const bosses = [
        ...valuesUnder([node], 'boss'),
        ...(part === 'boss' ? valuesUnder([node], 'extends') : []),
      ].flatMap(itemsOf);
      for (const id of bosses.filter(({ kind }) => kind === 'scalar'))
        await ignoringFaults(() => this.addFile(fileOf(id, BOSS)));
      for (const { key, value } of node.entries)
        await this.add(value, PART_UNDER_KEY[findName(key, Object.keys(PART_UNDER_KEY)) ?? ''] ?? part);
    }
  }

  private async addScript(monster: Node): Promise<void> {
    const [script] = valuesUnder([monster], 'script');
    if (script?.kind !== 'scalar') return;
    // Loading a script runs it, and a game's own data may have a `script` key that is not meant for bossrush.
    if (!/(bossrush\/|#)script\//.test(readTextFile(resolve(script.folder, script.text), script.origin))) return;
    const { params } = await loadScript(scriptUrlOf({ path: 'boss', layers: [monster], origin: monster.origin }));
    if (Object.values(params).every((field) => field.kind !== undefined))
      this.scripts.push({ written: script.text, params });
  }
}

/** A policy that extends one of a boss's own can be resolved only in a fight, so its file is searched alone. */
function kindAndLayersOf(file: string): ReturnType<typeof fileKindAt> {
  try {
    return fileKindAt(file);
  } catch {
    const node = readYamlFile(file, undefined);
    return {
      part: valuesUnder([node], 'boss').length > 0 || isEncounter([node]) ? 'scenario' : 'policy',
      layers: [node],
    };
  }
}

async function ignoringFaults(read: () => Promise<void>): Promise<void> {
  await collectErrors(read).catch(() => []);
}

function yamlFilesUnder(folder: string, depth: number): string[] {
  return entriesIn(folder)
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((left, right) => (left.name < right.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (YAML_FILE.test(entry.name)) return [path];
      // A linked folder is searched only near the top, which keeps a circle of links from multiplying the files.
      const isFolder = entry.isDirectory() || (entry.isSymbolicLink() && depth === DEEPEST);
      return isFolder && depth > 1 ? yamlFilesUnder(path, depth - 1) : [];
    });
}

function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
