// Reads what an actor wears. The engine drops a piece that does not fit, so one that the scenario names is checked here.
import { InputError } from '../../model/errors.js';
import type { RpgArmor, RpgGear, RpgTrait, RpgWeapon } from '../../model/rpgmaker.js';
import { findName, foldName, suggest } from '../../model/suggest.js';
import { unknownKey } from '../read/keys.js';
import { itemsOf, type Node } from '../read/node.js';
import type { LayeredValue, Reader } from '../read/reader.js';
import { textOf } from '../read/scalars.js';
import { TRAIT, WEAPON_SLOT } from './codes.js';
import type { RpgProject } from './data/project.js';
import { keyOfName } from './data/row-index.js';
import type { EditedRow, RpgDatabase } from './database.js';

interface Wearer {
  readonly name: string;
  readonly traits: readonly RpgTrait[];
  readonly equips: readonly number[];
}

export interface ActorGear {
  readonly equips: readonly number[];
  readonly weapons: readonly EditedRow<RpgWeapon>[];
  readonly armors: readonly EditedRow<RpgArmor>[];
}

/** A list replaces all the gear, and a set of keys changes those slots. */
export function readGear(database: RpgDatabase, reader: Reader, wearer: Wearer, input: LayeredValue): ActorGear {
  const { project } = database;
  const types = slotTypes(project, wearer);
  const keys = slotKeys(project, types);
  const tableAt = (slot: number) => (types[slot] === WEAPON_SLOT ? project.weapons : project.armors);
  const equips = types.map((_type, slot) => wearer.equips[slot] ?? 0);
  const given = new Map<number, Node>();
  for (const layer of input.layers) {
    const isWhole = layer.kind !== 'map';
    if (isWhole) equips.fill(0);
    for (const item of isWhole ? itemsOf(layer).filter((each) => !isNone(each)) : []) {
      const piece = pieceNamed(project, item, input.path);
      const slot = types.findIndex((type, at) => type === piece.etypeId && equips[at] === 0);
      if (slot < 0) throw new InputError(item.origin, `${wearer.name} has no free slot for ${piece.name}.`);
      equips[slot] = piece.id;
      given.set(slot, item);
    }
    for (const entry of isWhole ? [] : layer.entries) {
      const { key, value } = entry;
      const slot = keys.indexOf(findName(key, keys) ?? '');
      if (slot < 0) throw unknownKey(entry, keys, input.path);
      const text = textOf(value, `${input.path}.${key}`, 'a name, an id or none');
      equips[slot] = isNone(value) ? 0 : tableAt(slot).find(text, value.origin).id;
      given.set(slot, value);
    }
  }
  const pieces = equips.map((id, slot) => (types[slot] === WEAPON_SLOT ? database.weapon(id) : database.armor(id)));
  const traits = [...wearer.traits, ...pieces.flatMap((piece) => piece?.row.traits ?? [])];
  for (const [slot, piece] of pieces.entries()) {
    const [path, node] = [`${input.path}.${keys[slot]}`, given.get(slot)];
    const fault = piece && misfitOf(piece.row, types[slot], traits);
    if (node && fault) throw new InputError(node.origin, `${wearer.name} cannot wear ${piece.row.name}: ${fault}.`);
    if (node) reader.givenBy.set(path, node);
    const about = fault ? `dropped at the start, since ${fault}` : 'what is worn in this slot';
    reader.settings.push({ path, value: piece ? tableAt(slot).labelOf(piece.row.id) : 'none', about });
  }
  return {
    equips,
    weapons: equips.flatMap((id, slot) => (types[slot] === WEAPON_SLOT && database.weapon(id)) || []),
    armors: equips.flatMap((id, slot) => (types[slot] !== WEAPON_SLOT && database.armor(id)) || []),
  };
}

/** Weapons and armors number their rows apart, so a list cannot give a bare id. */
function pieceNamed({ weapons, armors }: RpgProject, node: Node, path: string): RpgGear {
  const text = textOf(node, path, "a weapon's or an armor's name");
  const table = [weapons, armors].find(
    (each) => each.named(text.replace(/#\d+$/, '')).length + each.named(text).length > 0,
  );
  if (table !== undefined) return table.find(text, node.origin);
  const names = [...weapons.rows, ...armors.rows].map(({ name }) => name).filter(Boolean);
  throw new InputError(node.origin, `the project has no weapon or armor named "${text}". ${suggest(text, names)}`);
}

function isNone(node: Node): boolean {
  return node.kind === 'scalar' && ['none', '0'].includes(foldName(node.text));
}

/** Dual wield makes the second slot a weapon's. */
function slotTypes({ system }: RpgProject, { traits }: Wearer): number[] {
  const slotType = Math.max(...traits.map(({ code, dataId }) => (code === TRAIT.slotType ? dataId : 0)));
  return system.equipTypes.slice(1).map((_name, slot) => (slot === 1 && slotType === 1 ? WEAPON_SLOT : slot + 1));
}

function slotKeys({ system }: RpgProject, types: readonly number[]): string[] {
  const names = types.map((type, slot) => keyOfName(system.equipTypes[type]) || `slot${slot + 1}`);
  return names.map((name, slot) => {
    const earlier = names.slice(0, slot).filter((other) => other === name).length;
    return earlier === 0 ? name : `${name}${earlier + 1}`;
  });
}

function misfitOf(piece: RpgWeapon | RpgArmor, slotType: number, traits: readonly RpgTrait[]): string | undefined {
  const has = (code: number, id: number): boolean => traits.some((trait) => trait.code === code && trait.dataId === id);
  if (piece.etypeId !== slotType) return 'it is for another slot';
  if (has(TRAIT.sealSlot, slotType)) return 'a trait seals its slot';
  const isAllowed = 'wtypeId' in piece ? has(TRAIT.weaponType, piece.wtypeId) : has(TRAIT.armorType, piece.atypeId);
  return isAllowed ? undefined : 'no trait allows its type';
}
