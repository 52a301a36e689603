// A project's rows as a scenario changes them. Each row is read once, however many troops reach it.
import { InputError } from '../../model/errors.js';
import type { SourceText } from '../../model/origin.js';
import type {
  RpgArmor,
  RpgEnemy,
  RpgItem,
  RpgRow,
  RpgSkill,
  RpgState,
  RpgUsable,
  RpgWeapon,
} from '../../model/rpgmaker.js';
import { checkDamageFormula } from '../../rules/rpgmaker/formula/check.js';
import { EVERY } from '../encounter/roster.js';
import { entriesOf, itemsOf, type Node, nestAtPath, nodeFrom } from '../read/node.js';
import { type LayeredValue, Reader, valueAt } from '../read/reader.js';
import { badValue, scalingIn, textOf } from '../read/scalars.js';
import { aName } from './data/data-file.js';
import { originOfTable, type RpgProject } from './data/project.js';
import type { RowIndex } from './data/row-index.js';
import type { DataRow } from './data/shapes.js';
import { GEAR_PARAMS, IGNORE, type Ignorable, ITEM_COUNT, SKILL_COSTS, SWITCH, VARIABLE } from './keys.js';
import {
  enemyNumbers,
  plainNumbers,
  type RowNumber,
  RowReader,
  stateNumbers,
  statNumbers,
  usableNumbers,
} from './row-numbers.js';

const EDITABLE_TABLES = ['enemies', 'skills', 'items', 'states', 'weapons', 'armors'] as const;
type EditableTable = (typeof EDITABLE_TABLES)[number];

/** A row with the scenario's changes, and the reader that holds its paths. */
export interface EditedRow<Row extends RpgRow = RpgRow> {
  readonly row: Row;
  readonly path: string;
  readonly reader: RowReader;
}

/** A change to one row, or to every row if `id` is undefined. */
interface RowChange {
  readonly id: number | undefined;
  readonly value: Node;
}

/** Unchanged rows are the same in every cell of a sweep. */
const unchanged = new WeakMap<RpgRow, EditedRow>();

export class RpgDatabase {
  readonly project: RpgProject;
  readonly ignored: readonly Ignorable[];
  readonly variables: Record<number, number> = {};
  readonly switches: number[] = [];
  /** Holds the paths of the variables and switches, which every battle has. */
  readonly reader = new RowReader();
  /** The rows that the scenario changes by name. */
  readonly changedRows: EditedRow[] = [];
  private readonly changes: ReadonlyMap<EditableTable, readonly RowChange[]>;
  private readonly edited = new Map<RpgRow, EditedRow>();
  private readonly faults = new Map<string, string | undefined>();

  constructor(project: RpgProject, scenario: LayeredValue) {
    this.project = project;
    this.ignored = new Reader().read(IGNORE, valueAt(scenario, 'ignore'));
    for (const [id, input] of inputsById(project.variables, valueAt(scenario, 'variables')))
      this.variables[id] = this.reader.read(VARIABLE, input);
    const switches = valueAt(scenario, 'switches');
    for (const [id, input] of inputsById(project.switches, { ...switches, layers: switches.layers.flatMap(turnedOn) }))
      if (this.reader.read(SWITCH, input)) this.switches.push(id);
    this.changes = new Map(
      EDITABLE_TABLES.map((table) => [table, changesTo(project[table], valueAt(scenario, table))]),
    );
    const read = { enemies: this.enemy, skills: this.skill, items: this.item, states: this.state };
    const readers = { ...read, weapons: this.weapon, armors: this.armor };
    // Reading these now finds a mistake in a row that no battle reaches.
    for (const [table, changes] of this.changes)
      for (const { id } of changes) if (id !== undefined) this.changedRows.push(readers[table](id) as EditedRow);
  }

  readonly enemy = (id: number): EditedRow<RpgEnemy> | undefined =>
    this.edit('enemies', id, ({ name, params, traits, actions }, reader, input) => {
      const enemy = { id, name: name || this.project.enemies.nameOf(id), params, traits, actions };
      return reader.readNumbers(enemy, () => enemyNumbers(this.project, enemy), input);
    });

  readonly state = (id: number): EditedRow<RpgState> | undefined =>
    this.edit('states', id, ({ note: _note, ...data }, reader, input) => {
      const state = { ...data, name: this.project.states.nameOf(id) };
      return reader.readNumbers(state, () => stateNumbers(this.project, state), input);
    });

  readonly weapon = (id: number): EditedRow<RpgWeapon> | undefined =>
    this.edit('weapons', id, ({ note: _note, ...weapon }, reader, input) =>
      reader.readNumbers(weapon, () => statNumbers(this.project, weapon, GEAR_PARAMS), input),
    );

  readonly armor = (id: number): EditedRow<RpgArmor> | undefined =>
    this.edit('armors', id, ({ note: _note, ...armor }, reader, input) =>
      reader.readNumbers(armor, () => statNumbers(this.project, armor, GEAR_PARAMS), input),
    );

  readonly skill = (id: number): EditedRow<RpgSkill> | undefined =>
    this.edit('skills', id, ({ note: _note, ...skill }, reader, input) =>
      this.readUsable('skills', skill, plainNumbers(SKILL_COSTS), reader, input),
    );

  readonly item = (id: number): EditedRow<RpgItem> | undefined =>
    this.edit('items', id, ({ note: _note, ...item }, reader, input) => {
      const layers = input.layers.map((layer) => (layer.kind === 'scalar' ? nestAtPath(['count'], layer) : layer));
      const count = plainNumbers({ count: ITEM_COUNT });
      return this.readUsable('items', { ...item, count: 0 }, count, reader, { ...input, layers });
    });

  /** Returns why a skill's or an item's formula cannot be played, if it cannot. */
  formulaFault({ damage }: RpgUsable): string | undefined {
    return damage.type === 0 ? undefined : this.faultOf(damage.formula.text);
  }

  private faultOf(text: string): string | undefined {
    if (!this.faults.has(text)) this.faults.set(text, checkDamageFormula(text, this.variables));
    return this.faults.get(text);
  }

  private edit<Table extends EditableTable, Row extends RpgRow>(
    table: Table,
    id: number,
    read: (data: DataRow<Table>, reader: RowReader, input: LayeredValue) => Row,
  ): EditedRow<Row> | undefined {
    const index = this.project[table];
    const data = index.get(id) as DataRow<Table> | undefined;
    if (data === undefined) return undefined;
    let edited = this.edited.get(data);
    if (edited !== undefined) return edited as EditedRow<Row>;
    const layers = (this.changes.get(table) ?? []).flatMap((change) => ((change.id ?? id) === id ? change.value : []));
    edited = layers.length === 0 ? unchanged.get(data) : undefined;
    if (edited === undefined) {
      const [reader, path] = [new RowReader(), `${table}.${index.keyOf(id)}`];
      edited = { row: read(data, reader, { path, layers, origin: layers[0]?.origin }), path, reader };
      if (layers.length === 0) unchanged.set(data, edited);
    }
    this.edited.set(data, edited);
    return edited as EditedRow<Row>;
  }

  private readUsable<Data extends Omit<DataRow<'items'>, 'note' | 'consumable'>>(
    table: 'skills' | 'items',
    data: Data,
    own: readonly RowNumber[],
    reader: RowReader,
    input: LayeredValue,
  ): Omit<Data, 'damage'> & RpgUsable {
    const written = { text: data.damage.formula, origin: originOfTable(this.project, table) };
    const hasFormula = data.damage.type > 0;
    const formula = hasFormula ? this.readFormula(reader, written, valueAt(input, 'formula')) : written;
    const usable = { ...data, name: this.project[table].nameOf(data.id), damage: { ...data.damage, formula } };
    const numbers = () => [...own, ...usableNumbers(this.project, usable)];
    return reader.readNumbers(usable, numbers, input, hasFormula ? ['formula'] : []);
  }

  /** A percentage scales the formula beneath it. */
  private readFormula(reader: RowReader, own: SourceText, { path, layers }: LayeredValue): SourceText {
    const formula = layers.reduce((beneath, layer) => {
      const text = textOf(layer, path, 'a formula');
      const factor = scalingIn(text)?.(1);
      const scaled = factor === undefined ? text : `(${beneath.text.replace(/[;\s]+$/, '')}) * ${factor}`;
      return { text: scaled, origin: layer.origin };
    }, own);
    const last = layers.at(-1);
    const fault = last && this.faultOf(formula.text);
    if (last && fault) throw badValue(last, path, `cannot be "${aName(formula.text)}": ${fault}.`);
    if (last) reader.givenBy.set(path, last);
    reader.settings.push({ path, value: aName(formula.text), about: 'the damage formula', type: 'formula' });
    return formula;
  }
}

function changesTo(index: RowIndex<RpgRow>, { path, layers }: LayeredValue): RowChange[] {
  const stray = layers.find(({ kind }) => kind !== 'map');
  if (stray !== undefined) throw new InputError(stray.origin, `${path} must be a set of keys, each a name or an id.`);
  return entriesOf(layers).map(({ key, origin, value }) => ({
    id: key === EVERY ? undefined : index.find(key, origin).id,
    value,
  }));
}

function inputsById(index: RowIndex<RpgRow>, input: LayeredValue): Map<number, LayeredValue> {
  const inputs = new Map<number, LayeredValue>();
  for (const { id, value } of changesTo(index, input)) {
    if (id === undefined) throw new InputError(value.origin, `"${EVERY}" cannot stand for a ${index.noun}. Name one.`);
    const layers = [...(inputs.get(id)?.layers ?? []), value];
    inputs.set(id, { path: `${input.path}.${index.keyOf(id)}`, layers, origin: value.origin });
  }
  return inputs;
}

/** A list of switches means that each is on. */
function turnedOn(layer: Node): Node[] {
  if (layer.kind === 'map') return [layer];
  return itemsOf(layer).map((item) => nestAtPath([textOf(item, 'switches', 'an id or a name')], nodeFrom(true, item)));
}
