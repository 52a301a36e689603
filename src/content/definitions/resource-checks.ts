// Checks the names of resources and rests that only a whole fight can judge.
import { distinct } from '../../model/collections.js';
import type { CreatureDefinition, FieldValues, FightDefinition } from '../../model/definition.js';
import { InputError, reportError } from '../../model/errors.js';
import { findName, suggest } from '../../model/suggest.js';
import { itemsOf, type Node } from '../read/node.js';
import { REFILL_TIMES } from './resources.js';

/** What designers write for a time of refill, which would otherwise be taken for the name of a rest. */
const NEAR_TIMES = ['round', 'fight', 'battle', 'encounter'];

/** `givenBy` has the layer that gave each path of the game and of the creatures its value. */
export function checkResourceNames(definition: FightDefinition, givenBy: ReadonlyMap<string, Node>): void {
  const { game, settings, hero, boss, encounter } = definition;
  if (game.rulebook === undefined) return;
  const enemies = (encounter?.enemies ?? [boss]).flatMap((enemy) => [enemy, ...enemy.minions]);
  const known = distinct([...(encounter?.party ?? [hero]), ...enemies].flatMap(resourcesOf));
  const payable = [...known, ...Object.keys(encounter?.items ?? {}).map((item) => `party.${item}`)];
  for (const name of Object.keys((settings.attack as FieldValues).cost ?? {})) {
    if (payable.includes(name)) continue;
    const hint = suggest(name, payable);
    const advice = hint.startsWith('Did') ? hint : 'Add it under "resources" or "items", or remove it.';
    const { origin } = givenBy.get(`game.attack.cost.${name}`) ?? {};
    reportError(new InputError(origin, `game.attack.cost names "${name}", which nobody in the fight has. ${advice}`));
  }
  const rests = [
    encounter?.between,
    ...(encounter?.stages ?? []).map((stage) => ('rest' in stage ? stage.rest : undefined)),
  ];
  const times = [...REFILL_TIMES, ...rests.flatMap((rest) => rest?.refill ?? [])];
  for (const [path, node] of givenBy) {
    if (/\.resources\.[^.]+\.refill$/.test(path)) for (const item of itemsOf(node)) checkRefill(path, item, times);
    const [, name] = /(?<!^game)\.(?:abilities|triggers)\.[^.]+\.restore\.([^.]+)$/.exec(path) ?? [];
    if (name === undefined || known.includes(name)) continue;
    const hint = suggest(name, known);
    // A fight may well have no one with a resource that is restored, so only a likely slip is refused.
    if (hint.startsWith('Did'))
      reportError(new InputError(node.origin, `no creature has the resource "${name}". ${hint}`));
  }
}

function resourcesOf({ values: { resources } }: CreatureDefinition): string[] {
  return typeof resources === 'object' ? Object.keys(resources ?? {}) : [];
}

/** A fight may well lack a kind of rest, so only a likely slip is refused. */
function checkRefill(path: string, item: Node, times: readonly string[]): void {
  if (item.kind !== 'scalar' || findName(item.text, times) !== undefined) return;
  if (findName(item.text, NEAR_TIMES) === undefined && !suggest(item.text, REFILL_TIMES).startsWith('Did')) return;
  const advice = 'Write "turn", "stage", or the "refill" of a rest.';
  reportError(new InputError(item.origin, `${path} is "${item.text}", so it would never refill. ${advice}`));
}
