// The scenario's own `monsters`, which enemies and stages name as they would a file.
import { InputError } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import { foldName } from '../../model/suggest.js';
import { BOSS } from '../lookup/ids.js';
import type { Source } from '../lookup/source.js';
import { type Node, valuesUnder } from '../read/node.js';
import type { SheetContext } from '../sheets/sheet.js';
import { EVERY, type ResolvedEntry, type RosterContext, type RosterEntry, resolveEntry, rosterOf } from './roster.js';

export class MonsterIndex {
  /** Finds enemies: among the monsters first, and then among files. */
  readonly roster: RosterContext;
  private readonly layers: readonly Node[];
  private readonly byName = new Map<string, RosterEntry>();
  private readonly resolved = new Map<RosterEntry, ResolvedEntry>();
  private readonly entryBySource = new Map<Source, RosterEntry>();
  private readonly underWay: RosterEntry[] = [];

  private constructor(sheets: SheetContext) {
    this.layers = valuesUnder(sheets.scenario, 'monsters');
    this.roster = {
      kind: { ...BOSS, noun: 'enemy', prefix: sheets.game ? `${sheets.game.id}/` : '' },
      sheets: { ...sheets, isRoster: true },
      findOwn: (name) => this.find(name),
      ownNames: () => this.entries.map(({ key }) => key),
    };
  }

  static async of(sheets: SheetContext): Promise<MonsterIndex> {
    const index = new MonsterIndex(sheets);
    const input = { path: 'monsters', layers: index.layers, origin: undefined };
    for (const entry of await rosterOf(input, index.roster)) index.byName.set(foldName(entry.key), entry);
    return index;
  }

  get entries(): RosterEntry[] {
    return [...this.byName.values()];
  }

  /** Returns true if a reference is the name of a monster, or extends one. */
  isNamedBy(reference: Node): boolean {
    const [name] = reference.kind === 'map' ? valuesUnder([reference], 'extends') : [reference];
    if (name === undefined || name.kind === 'list') return false;
    return name.kind === 'map' ? this.isNamedBy(name) : this.byName.has(foldName(name.text));
  }

  entryOf(source: Source | undefined): RosterEntry | undefined {
    return source && this.entryBySource.get(source);
  }

  async find(name: string): Promise<ResolvedEntry | undefined> {
    const { underWay, resolved } = this;
    const entry = this.byName.get(foldName(name));
    // A monster that names itself means the file of that id.
    if (entry === undefined || entry === underWay.at(-1)) return undefined;
    if (resolved.has(entry)) return resolved.get(entry);
    if (underWay.includes(entry)) throw new InputError(entry.origin, `${entry.path} extends itself. Break the circle.`);
    if (underWay.length > LIMITS.extendsDepth)
      throw new InputError(entry.origin, `"extends" can go ${LIMITS.extendsDepth} deep at most.`);
    underWay.push(entry);
    const source = await resolveEntry(entry, this.roster).finally(() => underWay.pop());
    if (source.counts.length > 0)
      throw new InputError(
        source.counts[0].origin,
        `${entry.path} is a definition, and takes no count. Give that where it fights.`,
      );
    resolved.set(entry, source);
    this.entryBySource.set(source, entry);
    return source;
  }

  /** Refuses an override of a sheet's row that no stage has, which would do nothing. */
  refuseIdleChanges(): void {
    const toAll = valuesUnder(this.layers, EVERY);
    for (const entry of this.entries.filter((other) => !this.resolved.has(other))) {
      const change = entry.nodes.find((node) => node.isOverride && !toAll.includes(node));
      if (change) throw new InputError(change.origin, `${entry.path} is in no fight, so this would change nothing.`);
    }
  }
}
