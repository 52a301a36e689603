import type { DeclaredGame } from '../../games/game.js';
import type { CreatureDefinition } from '../../model/definition.js';
import { InputError } from '../../model/errors.js';
import { amount, type Field, refused, roll, whole } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import { type RollSpec, rollEnd } from '../../model/roll.js';
import { isDerived } from '../read/amounts.js';
import type { Node } from '../read/node.js';
import { type LayeredValue, type Reader, valueAt } from '../read/reader.js';
import { scalingIn } from '../read/scalars.js';
import { isTableNode, isWholeTable } from '../read/tables.js';
import type { KeySpecs } from '../schemas/specs.js';

const ROLLED = /\d\s*([-–—−]|to)\s*\d|d[\d%]/i;

export function healthKeys({ engine }: DeclaredGame): KeySpecs {
  const hp = roll('max HP, which may be rolled for each fight', 'uniform');
  return {
    hp: engine === 'plain' ? amount(hp, 'uniform') : hp,
    startHp: whole('HP at the start; the max if not given'),
  };
}

/** Reads `hp` and `startHp`. `derivedHp` is the max HP that a hero's class and gear give, if it has a class. */
export function readHealth(
  reader: Reader,
  input: LayeredValue,
  { engine, fields }: DeclaredGame,
  derivedHp?: number,
): Pick<CreatureDefinition, 'hp' | 'startHp' | 'hpRoll' | 'hpFormula'> {
  const max = engine === 'plain' ? LIMITS.amount : LIMITS.stat;
  const written = valueAt(input, 'hp');
  // A complete value replaces all the layers before it, whether they were rolled or not.
  const layers = written.layers.slice(Math.max(0, written.layers.findLastIndex(isCompleteValue)));
  const forms = { shape: 'uniform', words: fields.stats.speed?.amount?.words } as const;
  const derived = { ...whole('max HP', { min: 1, max }), amount: forms };
  if (engine === 'plain' && layers.length > 0 && isDerived(derived, layers[0], written.path)) {
    reader.read(refused('HP is a formula or a table, so it starts full'), valueAt(input, 'startHp'));
    return { hp: 1, startHp: 1, hpFormula: reader.read(derived, { ...written, layers }) };
  }
  if (layers.some((layer) => layer.kind !== 'scalar' || ROLLED.test(layer.text)))
    return readRolledHealth(reader, input, { ...written, layers }, max);
  const hp = reader.read(whole('max HP', { min: 1, max, fallback: derivedHp }), { ...written, layers });
  const start = valueAt(input, 'startHp');
  const startField: Field<number> = whole('HP at the start; the max if not given', { min: 1, max, fallback: hp });
  const startHp = reader.read(startField, start);
  if (startHp > hp) {
    throw new InputError(
      start.layers.at(-1)?.origin,
      `${start.path} is ${startHp}, above the max HP of ${hp}. Lower it, or raise ${input.path}.hp.`,
    );
  }
  return { hp, startHp };
}

function isCompleteValue(layer: Node): boolean {
  if (isTableNode(layer)) return isWholeTable(layer);
  return layer.kind === 'map'
    ? layer.entries.length > 1
    : layer.kind === 'list' || scalingIn(layer.text.trim()) === undefined;
}

function readRolledHealth(
  reader: Reader,
  owner: LayeredValue,
  input: LayeredValue,
  max: number,
): ReturnType<typeof readHealth> {
  const hpRoll = reader.read<RollSpec>(
    { kind: 'roll', about: 'max HP, rolled for each fight', shape: 'uniform', max },
    input,
  );
  const hp = rollEnd(hpRoll, 'max');
  if (hp < 1) throw new InputError(input.layers.at(-1)?.origin, `${input.path} must be able to reach 1.`);
  reader.read(refused('HP is rolled, so it starts full'), valueAt(owner, 'startHp'));
  return { hp, startHp: hp, hpRoll };
}
