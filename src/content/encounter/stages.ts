// Reads the fights and rests of an encounter.

import type { ResourceValues } from '../../games/plain/values.js';
import { type Amount, isFormula, isRoll, isTable } from '../../model/amount.js';
import { distinct } from '../../model/collections.js';
import type { EnemyDefinition, Lineup, MemberDefinition, Rest, StageDefinition } from '../../model/encounter.js';
import { InputError, reportError } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import { formatRoll, type RollShape, rollEnd } from '../../model/roll.js';
import { findName, foldName, suggest } from '../../model/suggest.js';
import { refuseUnknownKeys, UnknownPathError } from '../read/keys.js';
import { type Node, nestAtPath, valuesUnder, withoutKeys } from '../read/node.js';
import { type LayeredValue, type Reader, valueAt } from '../read/reader.js';
import type { EnemyGroup, EnemyList } from './enemies.js';
import { partIn, restFields, stageFields, WEIGHT } from './keys.js';
import { asWritten, EVERY, isAmountNode, keyOfReference, rosterOf } from './roster.js';

const FIGHT_KEYS = ['enemies', 'boss', 'pick'];

export interface StageContext {
  readonly reader: Reader;
  readonly list: EnemyList;
  readonly shape: RollShape;
  readonly maxTurns: number;
  readonly party: readonly Pick<MemberDefinition, 'values'>[];
}

export async function readStages(input: LayeredValue, context: StageContext): Promise<StageDefinition[]> {
  const stages: StageDefinition[] = [];
  const names = new Set<string>();
  const inputs = stageInputs(input);
  for (const [at, own] of inputs.entries()) {
    const stage = await readStage(own, at + 1, context).catch(reportUnlessPath);
    if (stage === undefined) continue;
    if (names.has(stage.name))
      reportError(new InputError(valueAt(own, 'name').origin, `two stages are named "${stage.name}". Rename one.`));
    names.add(stage.name);
    stages.push(stage);
  }
  if (stages.length < inputs.length) context.list.hasFailures = true;
  else if (stages.every((stage) => 'rest' in stage))
    throw new InputError(input.origin, 'stages has no fight. Add a stage with "enemies", "boss" or "pick".');
  return stages;
}

function reportUnlessPath(error: unknown): undefined {
  if (error instanceof UnknownPathError) throw error;
  return reportError(error);
}

/** The last list gives the stages. A map above it changes them by their numbers. */
function stageInputs({ layers, path, origin }: LayeredValue): LayeredValue[] {
  const start = layers.findLastIndex((layer) => layer.kind !== 'map');
  const list = start < 0 ? undefined : asWritten(layers[start]);
  if (list?.kind !== 'list' || list.items.length === 0 || list.items.length > LIMITS.stages)
    throw new InputError(
      list?.origin ?? origin,
      `stages must list 1 to ${LIMITS.stages} stages, as in "- enemies: { rat: 3 }".`,
    );
  const stages = list.items.map((item, at) => ({ path: `${path}.${at + 1}`, layers: [item], origin: item.origin }));
  for (const layer of layers.slice(start + 1)) {
    for (const { key, origin: place, value } of layer.kind === 'map' ? layer.entries : []) {
      const hasPart = (stage: LayeredValue): boolean =>
        value.kind === 'map' && value.entries.every((entry) => isPartOf(stage, entry.key));
      const changed = key === EVERY ? stages.filter(hasPart) : /^\d+$/.test(key) ? [stages[Number(key) - 1]] : [];
      if (changed[0] === undefined) {
        const reason =
          key === EVERY
            ? 'no stage has that key.'
            : `there is no stage "${key}". They count from 1 to ${stages.length}.`;
        throw value.isOverride ? new UnknownPathError(place, reason) : new InputError(place, reason);
      }
      for (const stage of changed) stage.layers.push(value);
    }
  }
  return stages;
}

function isPartOf({ layers }: LayeredValue, key: string): boolean {
  const isFight = valuesUnder(layers, 'rest').length === 0;
  return valuesUnder(layers, key).length > 0 || (isFight && findName(key, ['times', 'maxTurns']) !== undefined);
}

async function readStage(input: LayeredValue, number: number, context: StageContext): Promise<StageDefinition> {
  const { reader, list, shape } = context;
  const fields = stageFields(shape);
  refuseUnknownKeys(input.layers, [...FIGHT_KEYS, 'rest', ...Object.keys(fields)], input.path);
  const has = (key: string): boolean => valuesUnder(input.layers, key).length > 0;
  const refuseBeside = (key: string, others: readonly string[]): void => {
    const stray = others.find(has);
    if (stray !== undefined)
      throw new InputError(
        valueAt(input, stray).layers[0].origin,
        `${input.path} has both "${key}" and "${stray}". Keep one, or make two stages.`,
      );
  };
  if (has('rest')) {
    refuseBeside('rest', [...FIGHT_KEYS, 'times', 'maxTurns']);
    const name = reader.read(fields.name, valueAt(input, 'name')) ?? `${number}: rest`;
    return { name, rest: readRest(valueAt(input, 'rest'), context) };
  }
  if (has('pick')) refuseBeside('pick', ['enemies', 'boss']);
  const {
    name,
    times,
    maxTurns = context.maxTurns,
  } = reader.readFields({ ...fields, maxTurns: { ...fields.maxTurns, base: context.maxTurns } }, input);
  const lineups = has('pick')
    ? await readPick(valueAt(input, 'pick'), context)
    : [{ weight: 1, groups: await readGroups(input, list) }];
  const label = lineups.map(({ groups }) => labelOf(groups, list.enemies)).join(' or ');
  return { name: name ?? `${number}: ${shortened(label)}`, lineups, times: times as Amount, maxTurns };
}

/** Reads the `boss` and the `enemies` of a stage, or of one of its picks. */
async function readGroups(input: LayeredValue, list: EnemyList): Promise<EnemyGroup[]> {
  const { path, layers, origin } = valueAt(input, 'boss');
  const written =
    layers.findLast((layer) => layer.kind !== 'map' || valuesUnder([layer], 'extends').length > 0) ?? layers[0];
  if (written !== undefined && partIn(input.layers, 'boss') === undefined)
    throw new UnknownPathError(written.origin, `unknown path "${path}". That stage has no boss.`);
  const entry = written && {
    key: keyOfReference(written, path, 'boss'),
    path,
    origin: origin ?? written.origin,
    nodes: [...layers],
  };
  const boss = entry ? [await list.addGroup(entry, { isBoss: true, sharesPaths: true })] : [];
  const groups = [...boss, ...(await list.addGroups(valueAt(input, 'enemies'), true))];
  checkSize(input, groups, list);
  return groups;
}

async function readPick(input: LayeredValue, { reader, list }: StageContext): Promise<Lineup[]> {
  const lineups: Lineup[] = [];
  for (const entry of await rosterOf(input, list.roster)) {
    const { path, origin } = entry;
    const weights = entry.nodes.flatMap((node) => (isAmountNode(node) ? [node] : valuesUnder([node], 'weight')));
    const weight = reader.read(WEIGHT, { path: `${path}.weight`, layers: weights, origin });
    const nodes = entry.nodes.map(
      (node): Node => (isAmountNode(node) ? { ...node, kind: 'map', entries: [] } : withoutKeys(node, ['weight'])),
    );
    const own = { path, layers: nodes, origin };
    if (partIn(nodes, 'enemies') ?? partIn(nodes, 'boss')) {
      refuseUnknownKeys(nodes, ['weight', 'enemies', 'boss'], path);
      lineups.push({ weight, groups: await readGroups(own, list) });
    } else {
      const groups = [await list.addGroup({ ...entry, nodes }, { isBoss: false, sharesPaths: true })];
      checkSize(own, groups, list);
      lineups.push({ weight, groups });
    }
  }
  if (!lineups.some(({ weight }) => weight > 0))
    throw new InputError(input.origin, `${input.path} needs a weight above 0, as in { rat: 3, kobold: 2 }.`);
  return lineups;
}

/** Returns the most that a count can come to, or undefined if only a fight can tell. */
export function mostOf(count: Amount): number | undefined {
  if (typeof count === 'number') return count;
  return isRoll(count) ? rollEnd(count, 'max') : undefined;
}

export function checkSize({ path, origin }: LayeredValue, groups: readonly EnemyGroup[], list: EnemyList): void {
  const most = groups.reduce((total, { count }) => total + (mostOf(count) ?? 1), 0);
  if (most > LIMITS.enemies)
    throw new InputError(
      origin,
      `${path} can have ${most} enemies, but a fight can start with ${LIMITS.enemies} at most.`,
    );
  if (most === 0 && !list.hasFailures)
    throw new InputError(origin, `${path} has no one to fight. Give it at least one enemy, or a boss.`);
}

/** Reads a rest. A bare name, as in `rest: longRest`, is short for its `refill`, and a bare amount for its `heal`. */
export function readRest(written: LayeredValue, { reader, shape, party }: StageContext): Rest {
  const keyOf = (bare: Node): string =>
    bare.kind === 'scalar' && (isAmountNode(bare) || /^\s*maxHp\b/i.test(bare.text)) ? 'heal' : 'refill';
  const layers = written.layers.map((layer) => (layer.kind === 'map' ? layer : nestAtPath([keyOf(layer)], layer)));
  const input = { ...written, layers };
  const { heal, revive, refill } = reader.readGroup(restFields(shape), input);
  if (!['heal', 'revive', 'refill'].some((key) => valuesUnder(layers, key).length > 0))
    throw new InputError(input.origin, `${input.path} does nothing. Give it "heal", "revive" or "refill".`);
  const resources = party.flatMap(({ values }) =>
    Object.entries((values.resources ?? {}) as Record<string, ResourceValues>),
  );
  const known = distinct(resources.flatMap(([, resource]) => resource.refill));
  const spellingsOf = (name: string): string[] => {
    const spellings = known.filter((other) => foldName(other) === foldName(name));
    if (spellings.length > 0) return spellings;
    const hint = suggest(name, known);
    const isResource = resources.some(([resource]) => foldName(resource) === foldName(name));
    // A party may well have nothing that this kind of rest refills, so only a likely slip is refused.
    if (!isResource && !hint.startsWith('Did')) return [name];
    const advice = isResource
      ? 'Name a kind of rest here, such as shortRest, and give that resource the same "refill".'
      : hint;
    throw new InputError(valueAt(input, 'refill').origin, `no resource of the party has "refill: ${name}". ${advice}`);
  };
  return {
    heal: heal as Amount | undefined,
    revive: revive as Amount | undefined,
    refill: refill.flatMap(spellingsOf),
  };
}

/** Returns a label such as `wolf ×2, ogre`. */
export function labelOf(groups: readonly EnemyGroup[], enemies: readonly EnemyDefinition[]): string {
  const times = (count: Amount): string => {
    if (typeof count === 'number') return count === 1 ? '' : ` ×${count}`;
    return ` ×${isTable(count) ? `(by ${count.by.text})` : isFormula(count) ? `(${count.text})` : formatRoll(count)}`;
  };
  return groups.map(({ enemy, count }) => enemies[enemy].name + times(count)).join(', ');
}

const LONGEST_LABEL = 60;

export function shortened(label: string): string {
  if (label.length <= LONGEST_LABEL) return label;
  const end = Math.max(label.lastIndexOf(', ', LONGEST_LABEL), label.lastIndexOf(' or ', LONGEST_LABEL));
  return end < 0 ? label : `${label.slice(0, end)} and others`;
}
