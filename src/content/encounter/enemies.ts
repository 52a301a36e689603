// Reads the enemies of all stages into one list, in which equal definitions stand once.
import type { Amount } from '../../model/amount.js';
import type { EnemyDefinition, Lineup } from '../../model/encounter.js';
import { InputError, reportError } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import { findName, foldName } from '../../model/suggest.js';
import { readBoss } from '../definitions/boss.js';
import { commonToBosses } from '../definitions/game.js';
import { switchedOff } from '../definitions/switches.js';
import { chosenVariants, withVariants } from '../definitions/variants.js';
import { explainedBy } from '../lookup/source.js';
import { type Node, valuesUnder, withoutKeys } from '../read/node.js';
import type { LayeredValue, Reader } from '../read/reader.js';
import { type EncounterContext, readTags, refuseGameChanges, splitCount } from './creature-entry.js';
import { countField } from './keys.js';
import type { MonsterIndex } from './monsters.js';
import { freeKey, type ResolvedEntry, type RosterContext, type RosterEntry, resolveEntry, rosterOf } from './roster.js';

export type EnemyGroup = Lineup['groups'][number];
type UnkeyedEnemy = Omit<EnemyDefinition, 'key' | 'isBoss'>;

export class EnemyList {
  readonly enemies: EnemyDefinition[] = [];
  readonly roster: RosterContext;
  /** True if an enemy was left out, because of an error that has been collected. */
  hasFailures = false;
  private readonly context: EncounterContext;
  private readonly indexByContent = new Map<string, number>();
  /** The folded keys that are in use, each with the number that its next namesake gets. */
  private readonly nextNumbers = new Map<string, number>();
  private readonly monsters: MonsterIndex;
  private readonly readMonsters = new Map<RosterEntry, UnkeyedEnemy>();

  constructor(context: EncounterContext, monsters: MonsterIndex, memberKeys: readonly string[]) {
    this.context = context;
    this.monsters = monsters;
    this.roster = monsters.roster;
    for (const key of memberKeys) this.nextNumbers.set(foldName(key), 2);
  }

  /** Checks the `monsters` that are written out. A row of a sheet is read only once something names it. */
  async readWrittenMonsters(): Promise<void> {
    for (const entry of this.monsters.entries)
      if (entry.row === undefined) await this.readMonster(entry).catch(reportError);
  }

  /** Adds the scenario's own boss, whose layers have their variants in place. */
  async addBoss(input: LayeredValue): Promise<EnemyGroup> {
    const enemy = await this.read(this.context.reader, input, undefined);
    return { enemy: this.indexOf({ ...enemy, key: 'boss', isBoss: true }), count: 1 };
  }

  async addGroups(input: LayeredValue, sharesPaths: boolean): Promise<EnemyGroup[]> {
    const entries = await rosterOf(input, this.roster);
    if (entries.length > LIMITS.enemies)
      throw new InputError(input.origin, `a fight can start with ${LIMITS.enemies} enemies at most.`);
    const groups: EnemyGroup[] = [];
    for (const entry of entries) {
      const group = await this.addGroup(entry, { isBoss: false, sharesPaths }).catch(reportError);
      if (group !== undefined) groups.push(group);
    }
    if (groups.length < entries.length) this.hasFailures = true;
    return groups;
  }

  /** With `sharesPaths`, an entry that changes nothing of one of the `monsters` lists no paths of its own. */
  async addGroup(
    entry: RosterEntry,
    { isBoss, sharesPaths }: { isBoss: boolean; sharesPaths: boolean },
  ): Promise<EnemyGroup> {
    const { context } = this;
    const { key, path, origin } = entry;
    if (findName(key, context.game.verbs?.statuses ?? []) !== undefined)
      throw new InputError(
        origin,
        `"${key}" cannot name an enemy, since results count that status's damage under it. Pick another.`,
      );
    const source = await resolveEntry(entry, this.roster);
    const { counts, layers } = splitCount(entry, source, context);
    const monster = this.monsters.entryOf(source.base);
    const shared = monster && (await this.readMonster(monster));
    const isUnchanged = sharesPaths && source.changes.length === 0 && foldName(monster?.key ?? '') === foldName(key);
    const enemy = (isUnchanged && shared) || (await this.readEntry(entry, source, layers));
    const phases = valuesUnder(layers, 'phases').at(-1);
    if (!isBoss && phases !== undefined)
      throw new InputError(
        phases.origin,
        `${path} has phases, which only a "boss" can have. Make it the boss, or give its rules a "when".`,
      );
    if (isBoss && counts.length > 0)
      throw new InputError(counts[0].origin, `${path} is one creature, and takes no count.`);
    const shape = context.game.fields.stats.damage.amount?.shape ?? 'uniform';
    const count = isBoss
      ? 1
      : context.reader.read(countField(shape), { path: `${path}.count`, layers: counts, origin });
    return { enemy: this.indexOf({ ...enemy, key, isBoss }), count: count as Amount };
  }

  private async readMonster(entry: RosterEntry): Promise<UnkeyedEnemy> {
    if (!this.readMonsters.has(entry)) {
      const source = (await this.monsters.find(entry.key)) as ResolvedEntry;
      this.readMonsters.set(entry, await this.readEntry(entry, source, splitCount(entry, source, this.context).layers));
    }
    return this.readMonsters.get(entry) as UnkeyedEnemy;
  }

  private readEntry(
    { key, path }: RosterEntry,
    source: ResolvedEntry,
    written: readonly Node[],
  ): Promise<UnkeyedEnemy> {
    const { wildcards, reader: all, source: game, notes } = this.context;
    for (const note of source.notes ?? []) notes.add(note);
    return explainedBy([source], () =>
      wildcards.read(written, all, (reader, own) => {
        const input = { path, layers: [...commonToBosses(game), ...own], origin: source.origin };
        refuseGameChanges(input, game);
        const varied = withVariants(input.layers, chosenVariants(input.layers));
        return this.read(
          reader,
          { ...input, layers: [...varied, ...switchedOff(varied)] },
          key === 'boss' ? source.base?.label : key,
        );
      }),
    );
  }

  private async read(reader: Reader, input: LayeredValue, usualName: string | undefined): Promise<UnkeyedEnemy> {
    const { game, kit } = this.context;
    const layers = input.layers.map((layer) => withoutKeys(layer, ['tags']));
    const enemy = await readBoss(reader, { ...input, layers }, { game, kit, usualName });
    return { ...enemy, tags: readTags(reader, input) };
  }

  /** A different enemy with a key that is in use gets a number, and keeps the plain key as a tag. */
  private indexOf(enemy: EnemyDefinition): number {
    const content = JSON.stringify(enemy, (key, value) => (key === 'origin' && value?.source ? undefined : value));
    const known = this.indexByContent.get(content);
    if (known !== undefined) return known;
    const { nextNumbers } = this;
    const number = nextNumbers.get(foldName(enemy.key));
    const key = freeKey(enemy.key, (name) => nextNumbers.has(foldName(name)), number);
    nextNumbers.set(foldName(key), 2);
    if (number !== undefined) nextNumbers.set(foldName(enemy.key), number + 1);
    const tags = key === enemy.key || enemy.key === 'boss' ? enemy.tags : [...enemy.tags, enemy.key];
    this.indexByContent.set(content, this.enemies.length);
    return this.enemies.push({ ...enemy, key, tags }) - 1;
  }
}
