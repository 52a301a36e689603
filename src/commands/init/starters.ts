// The files that a new project starts with: the templates, or a copy of a shipped example.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { shippedGames, shippedHeroes, shippedScenarios, templateFolder } from '../../content/lookup/shipped.js';
import { readChoiceOption } from '../../session/options.js';
import { WORKFLOW } from './workflow.js';

/** Each example's shipped scenario, and the game that is copied with its heroes. */
const EXAMPLES: Readonly<Record<string, { readonly id: string; readonly game?: string }>> = {
  party: { id: 'party' },
  '5e': { id: 'examples/dragon', game: '5e' },
  floor: { id: 'examples/floor' },
  strikes: { id: 'examples/strikes' },
};
const TEMPLATE_SCENARIO = 'ogre';

export const STARTER_NAMES = [TEMPLATE_SCENARIO, ...Object.keys(EXAMPLES)];

type StarterFile = [name: string, text: string];

export interface Starter {
  /** The id of its scenario in the new project. */
  readonly scenario: string;
  readonly files: readonly StarterFile[];
}

export function starterNamed(name = TEMPLATE_SCENARIO): Starter {
  const example = EXAMPLES[readChoiceOption('from', name, STARTER_NAMES)];
  if (example === undefined) return { scenario: TEMPLATE_SCENARIO, files: templates() };
  const { id, game } = example;
  const scenario = id.replace('examples/', '');
  const copy = (target: string, schema: string, source: string | undefined): StarterFile => {
    const header = `# yaml-language-server: $schema=${'../'.repeat(target.split('/').length - 1)}schemas/${schema}.json\n`;
    return [target, header + readFileSync(source as string, 'utf8').replaceAll(id, scenario)];
  };
  const heroes = [...shippedHeroes()].filter(([hero]) => hero.startsWith(`${game}/`));
  const files = [
    ...templates().filter(([file]) => !file.endsWith('.yaml')),
    ...(game === undefined ? [] : [copy(`games/${game}.yaml`, 'game', shippedGames().get(game))]),
    ...heroes.map(([hero, file]) => copy(`heroes/${hero}.yaml`, 'hero', file)),
    copy(`scenarios/${scenario}.yaml`, 'scenario', shippedScenarios().get(id)),
  ];
  return { scenario, files };
}

/** Returns every template but the workflow. npm leaves any `.gitignore` out of a package, so that template's name has no dot. */
function templates(): StarterFile[] {
  const root = templateFolder();
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(root, name)).isFile() && join(root, name) !== join(root, WORKFLOW))
    .sort()
    .map((name) => [name.replace(/^gitignore$/, '.gitignore'), readFileSync(join(root, name), 'utf8')]);
}
