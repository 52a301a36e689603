import { dirname } from 'node:path';
import { CODED_GAMES } from '../../games/registry.js';
import { InputError } from '../../model/errors.js';
import { findName } from '../../model/suggest.js';
import { anyOf, BOSS, HERO, POLICY, SCENARIO } from '../lookup/ids.js';
import {
  type FileIndex,
  filesBesideBoss,
  generalPolicies,
  shippedBosses,
  shippedHeroes,
  shippedScenarios,
} from '../lookup/shipped.js';
import { resolveSource } from '../lookup/source.js';
import { nodeFrom, valuesUnder } from '../read/node.js';
import { readYamlFile } from '../read/yaml.js';
import { namesProject } from '../rpgmaker/data/folder.js';
import { namesSheet } from '../sheets/sheet.js';
import type { ScenarioOptions } from './scenario.js';

/** Returns a fight that `show` can describe, for an id or a file of any kind. A hero or a policy gets the first shipped boss that suits it. */
export function fightToShow(subject: string): ScenarioOptions {
  const bosses = shippedBosses();
  const isIn = (index: FileIndex): boolean => findName(subject, index.keys()) !== undefined;
  if (isIn(shippedScenarios())) return { scenario: subject };
  if (isIn(shippedHeroes()))
    return { hero: subject, boss: bossFor(subject.toLowerCase(), bosses) ?? dummyFor(subject) };
  const game = CODED_GAMES.find((id) => subject.toLowerCase().includes(id)) ?? '';
  const owner = [...bosses].find(
    ([id, file]) =>
      id.startsWith(game) && (isIn(generalPolicies()) || isIn(filesBesideBoss([dirname(file)], 'policies'))),
  );
  if (owner !== undefined) return { policy: subject, boss: owner[0] };
  const reference = nodeFrom(subject, { origin: { source: 'show' }, folder: process.cwd() });
  if (namesSheet(reference) || namesProject(reference)) return { scenario: subject };
  const { layers, origin } = resolveSource(reference, anyOf('id', BOSS, SCENARIO, HERO, POLICY));
  const part =
    valuesUnder(layers, 'rules').length > 0 && valuesUnder(layers, 'hp').length === 0
      ? 'policy'
      : valuesUnder(layers, 'class').length + valuesUnder(layers, 'potions').length > 0
        ? 'hero'
        : undefined;
  if (part === undefined) return { scenario: subject };
  throw new InputError(
    origin,
    `this is a ${part}, which means something only in a fight. Give it as --${part}, with a --boss.`,
  );
}

/** Returns the boss whose default hero this is, or else the first boss of the hero's game. */
function bossFor(hero: string, bosses: FileIndex): string | undefined {
  const ofGame = [...bosses].filter(([id]) => id.split('/')[0] === hero.split('/')[0]);
  const own = ofGame.find(([, file]) => {
    const [typical] = valuesUnder(valuesUnder([readYamlFile(file, undefined)], 'defaults'), 'hero');
    return typical?.kind === 'scalar' && typical.text === hero;
  });
  return (own ?? ofGame[0])?.[0];
}

/** Returns a boss for a game that ships none. */
function dummyFor(hero: string): object {
  return { name: 'a dummy', game: hero.split('/')[0], hp: 100, damage: 0 };
}
